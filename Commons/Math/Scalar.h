// Small functions of plain numbers.
//
//     health = Clamp(health - damage, 0, 100);
//     const float height = Lerp(floor, ceiling, SmoothStep(0, 2, seconds));
#pragma once

#include <limits>
#include <type_traits>

namespace koro
{

inline constexpr float kPi = 3.14159265358979323846f;
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();

/// Any built-in integer or floating-point type.
template <typename T>
concept Arithmetic = std::is_arithmetic_v<T>;

template <Arithmetic T>
constexpr T Min(T a, T b)
{
    return b < a ? b : a;
}

template <Arithmetic T>
constexpr T Max(T a, T b)
{
    return a < b ? b : a;
}

/// Mixed types give the type of their sum, so Min(1, 0.5f) is a float, but a negative integer stays negative. The empty
/// pack leaves Min<int>(a, b) to the function above.
template <int..., Arithmetic A, Arithmetic B>
requires(!std::is_same_v<A, B>) constexpr auto Min(A a, B b)
{
    using Sum = decltype(a + b);
    if constexpr (std::is_unsigned_v<Sum> && std::is_signed_v<A>)
        return a < 0 ? a : static_cast<A>(Min(static_cast<Sum>(a), static_cast<Sum>(b)));
    else if constexpr (std::is_unsigned_v<Sum> && std::is_signed_v<B>)
        return Min(b, a);
    else
        return Min(static_cast<Sum>(a), static_cast<Sum>(b));
}

template <int..., Arithmetic A, Arithmetic B>
requires(!std::is_same_v<A, B>) constexpr auto Max(A a, B b)
{
    using Sum = decltype(a + b);
    if constexpr (std::is_unsigned_v<Sum>)  // a negative integer must not wrap round
        return Max(static_cast<Sum>(Max(a, A{})), static_cast<Sum>(Max(b, B{})));
    else
        return Max(static_cast<Sum>(a), static_cast<Sum>(b));
}

/// Works on anything ordered, angles included. The limits take the type of the value.
template <typename T>
constexpr T Clamp(T value, std::type_identity_t<T> low, std::type_identity_t<T> high)
{
    return value < low ? low : (high < value ? high : value);
}

/// `a` at t = 0 and `b` at t = 1; t is not clamped. If a equals b, every t gives exactly that value.
constexpr float Lerp(float a, float b, float t)
{
    return a + (b - a) * t;
}

/// The t at which Lerp(a, b, t) gives `value`, or 0 if a equals b.
constexpr float InverseLerp(float a, float b, float value)
{
    return a == b ? 0 : (value - a) / (b - a);
}

/// 0 up to `low` and 1 from `high` on, easing in and out between them.
constexpr float SmoothStep(float low, float high, float value)
{
    if (low == high) return value < low ? 0.0f : 1.0f;
    const float t = Clamp(InverseLerp(low, high, value), 0, 1);
    return t * t * (3 - 2 * t);
}

/// False for NaN and the infinities: zero times either is NaN, and zero times anything else is zero.
constexpr bool IsFinite(float value)
{
    return 0 * value == 0;
}

}  // namespace koro
