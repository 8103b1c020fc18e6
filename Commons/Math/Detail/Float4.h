// Four floats in one processor register, for the few routines that compilers do not vectorise well by
// themselves. Its arithmetic is Vector4's, lane by lane, and gives the same bits. Games use Vector4.
//
//     Store(product.m[0], Load(a.m[0]) * 2.0f + Shuffle<1, 2, 3, 0>(Load(a.m[1])));
#pragma once

#include <koro/Commons/Math/Vector4.h>

#include <bit>
#include <cstring>

namespace koro::detail
{

// Other compilers get the plain form. Defining KORO_NO_SIMD for a whole build tries that form with GCC or Clang.
#if defined(__GNUC__) && !defined(KORO_NO_SIMD)
using Float4 = float __attribute__((vector_size(16)));
#else
using Float4 = Vector4;
#endif

inline Float4 Load(const float (&row)[4])
{
    return std::bit_cast<Float4>(row);
}

inline void Store(float (&row)[4], Float4 v)
{
#if defined(__GNUC__) && !defined(KORO_NO_SIMD)
    // Unlike memcpy, this can change only floats, so the compiler need not read every pointer again after it.
    using Unaligned [[gnu::aligned(4)]] = Float4;
    *reinterpret_cast<Unaligned*>(row) = v;
#else
    std::memcpy(row, &v, sizeof(row));
#endif
}

/// With a last lane of 0.
inline Float4 Load(const Vector3& v)
{
    return Float4{v.x, v.y, v.z, 0};
}

inline void Store(Vector3& to, Float4 v)
{
    to.x = v[0];
    to.y = v[1];
    to.z = v[2];
}

/// Picks four lanes: 0 to 3 are a's, and 4 to 7 are b's.
template <int... Lane>
inline Float4 Shuffle(Float4 a, Float4 b = Float4{})
{
#if defined(__GNUC__) && !defined(KORO_NO_SIMD)
    return __builtin_shufflevector(a, b, Lane...);
#else
    return {(Lane < 4 ? a : b)[Lane % 4]...};
#endif
}

/// The sum of the four lanes, in every lane.
inline Float4 Sum(Float4 v)
{
    const Float4 pairs = v + Shuffle<1, 0, 3, 2>(v);
    return pairs + Shuffle<2, 3, 0, 1>(pairs);
}

/// Writes a, b, c and d as the columns of a matrix with three or four rows.
template <std::size_t Rows>
inline void StoreColumns(float (&m)[Rows][4], Float4 a, Float4 b, Float4 c, Float4 d)
{
    const Float4 abTop = Shuffle<0, 4, 1, 5>(a, b), abBottom = Shuffle<2, 6, 3, 7>(a, b);
    const Float4 cdTop = Shuffle<0, 4, 1, 5>(c, d), cdBottom = Shuffle<2, 6, 3, 7>(c, d);
    Store(m[0], Shuffle<0, 1, 4, 5>(abTop, cdTop));
    Store(m[1], Shuffle<2, 3, 6, 7>(abTop, cdTop));
    Store(m[2], Shuffle<0, 1, 4, 5>(abBottom, cdBottom));
    if constexpr (Rows == 4) Store(m[3], Shuffle<2, 3, 6, 7>(abBottom, cdBottom));
}

}  // namespace koro::detail
