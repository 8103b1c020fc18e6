// The formulas that run for every moving actor, worked out four numbers at a time. Quaternion.h and Transform.h
// have the textbook forms, and tests hold these to the same bits.
#pragma once

#include <koro/Commons/Math/Detail/Float4.h>

namespace koro::detail
{

/// Each of i, j and k only swaps b's four numbers around and negates two of them.
inline Float4 MultiplyQuaternions(float x, float y, float z, float w, Float4 b)
{
    const Float4 i = Shuffle<3, 2, 1, 0>(b) * Float4{1, -1, 1, -1};
    const Float4 j = Shuffle<2, 3, 0, 1>(b) * Float4{1, 1, -1, -1};
    const Float4 k = Shuffle<1, 0, 3, 2>(b) * Float4{-1, 1, 1, -1};
    return (b * w + i * x) + (j * y + k * z);
}

inline Float4 RenormalizeQuaternion(Float4 q)
{
    return q * (Float4{1.5f, 1.5f, 1.5f, 1.5f} - Sum(q * q) * 0.5f);
}

/// MultiplyQuaternions with a small turn on the left.
inline Float4 TurnQuaternion(const Vector3& axis, float halfRadians, Float4 q)
{
    // SinCos's two series, side by side.
    const Float4 start = Shuffle<0, 0, 0, 4>(Float4{halfRadians, 0, 0, 0}, Float4{1, 1, 1, 1});
    const Float4 x2 = Shuffle<0, 0, 0, 0>(start) * halfRadians;
    const Float4 series = Float4{-1.0f / 6, 0, 0, -1.0f / 2} + x2 * Float4{1.0f / 120, 0, 0, 1.0f / 24};
    const Float4 sinCos = start + start * x2 * series;

    const Float4 sin = Shuffle<0, 0, 0, 0>(sinCos);
    const Float4 i = Shuffle<3, 2, 1, 0>(q) * (Float4{1, -1, 1, -1} * axis.x * sin);
    const Float4 j = Shuffle<2, 3, 0, 1>(q) * (Float4{1, 1, -1, -1} * axis.y * sin);
    const Float4 k = Shuffle<1, 0, 3, 2>(q) * (Float4{-1, 1, 1, -1} * axis.z * sin);
    return (q * sinCos[3] + i) + (j + k);
}

/// Quaternion::RotateVec. The last lane of `v` must be 0, and so is the result's.
inline Float4 RotateVector(Float4 q, Float4 v)
{
    const auto next = [](Float4 a) { return Shuffle<1, 2, 0, 3>(a); };
    const auto crossQ = [&](Float4 a) { return next(q * next(a) - next(q) * a); };
    const Float4 t = crossQ(v + v);
    return v + t * q[3] + crossQ(t);
}

/// T * R * S a row at a time, straight into its place. With q = (v, w), the rotation is 2 v v' + 2w W - I, where
///         |  w  -z   y |
///     W = |  z   w  -x |
///         | -y   x   w |
inline void ComposeRows(float (&rows)[3][4], const Vector3& position, Float4 q, const Vector3& scale)
{
    const Float4 twoV = q + q, twoW = Shuffle<3, 3, 3, 3>(twoV);
    const Float4 scales{scale.x, scale.y, scale.z, 0};
    const auto row = [&](float v, Float4 rowOfW, Float4 rowOfI, float move) {
        return Shuffle<0, 1, 2, 4>((twoV * v + twoW * rowOfW - rowOfI) * scales, Float4{move, 0, 0, 0});
    };
    Store(rows[0], row(q[0], Shuffle<3, 2, 1, 0>(q) * Float4{1, -1, 1, 0}, Float4{1, 0, 0, 0}, position.x));
    Store(rows[1], row(q[1], Shuffle<2, 3, 0, 1>(q) * Float4{1, 1, -1, 0}, Float4{0, 1, 0, 0}, position.y));
    Store(rows[2], row(q[2], Shuffle<1, 0, 3, 2>(q) * Float4{-1, 1, 1, 0}, Float4{0, 0, 1, 0}, position.z));
}

/// Nlerp: (1 - t) from + t to, the shorter way round, at length 1.
inline Float4 BlendQuaternions(Float4 from, Float4 to, float t)
{
    if (Sum(from * to)[0] < 0) to = -to;
    const Float4 blend = from + (to - from) * t;
    const float length = std::sqrt(Sum(blend * blend)[0]);  // at least 0.7 between two rotations
    return length == 0 ? Float4{0, 0, 0, 1} : blend / length;
}

}  // namespace koro::detail
