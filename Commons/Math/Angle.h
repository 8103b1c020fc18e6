// An angle, as a type of its own so that degrees and radians cannot be mixed up. A bare float does not convert.
//
//     const Angle turn = Degrees(90) * deltaTime;
//     const auto [sin, cos] = SinCos(turn);
//     const float heading = Atan2(direction.x, direction.z).ToDegrees();
#pragma once

#include <koro/Commons/Math/Scalar.h>

#include <cmath>

namespace koro
{

class Angle
{
public:
    static constexpr double kDegreesPerRadian = 57.295779513082320877;

    constexpr Angle() = default;

    template <Arithmetic T>
    friend constexpr Angle Degrees(T degrees);

    constexpr float ToDegrees() const { return mDegrees; }
    constexpr float ToRadians() const { return static_cast<float>(mDegrees * (1 / kDegreesPerRadian)); }

    /// The same direction, above -180 degrees and up to 180. `(to - from).Wrapped()` is the shorter way round.
    Angle Wrapped() const;

    constexpr Angle operator-() const { return Angle(-mDegrees); }
    constexpr Angle operator+(Angle other) const { return Angle(mDegrees + other.mDegrees); }
    constexpr Angle operator-(Angle other) const { return Angle(mDegrees - other.mDegrees); }
    constexpr Angle operator*(Arithmetic auto factor) const { return Angle(mDegrees * static_cast<float>(factor)); }
    constexpr Angle operator/(Arithmetic auto divisor) const { return Angle(mDegrees / static_cast<float>(divisor)); }
    constexpr float operator/(Angle other) const { return mDegrees / other.mDegrees; }

    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
    constexpr Angle& operator*=(Arithmetic auto factor) { return *this = *this * factor; }
    constexpr Angle& operator/=(Arithmetic auto divisor) { return *this = *this / divisor; }

    constexpr bool operator==(const Angle&) const = default;
    constexpr bool operator<(Angle other) const { return mDegrees < other.mDegrees; }
    constexpr bool operator<=(Angle other) const { return mDegrees <= other.mDegrees; }
    constexpr bool operator>(Angle other) const { return other < *this; }
    constexpr bool operator>=(Angle other) const { return other <= *this; }

private:
    constexpr explicit Angle(float degrees) : mDegrees(degrees) {}

    // Degrees, because a float holds 90 and 360 exactly: right angles stay right and whole turns drop out cleanly.
    float mDegrees = 0;
};

template <Arithmetic T>
constexpr Angle Degrees(T degrees)
{
    return Angle(static_cast<float>(degrees));
}

constexpr Angle Radians(Arithmetic auto radians)
{
    return Degrees(static_cast<double>(radians) * Angle::kDegreesPerRadian);
}

constexpr Angle operator*(Arithmetic auto factor, Angle angle)
{
    return angle * factor;
}

/// Does not wrap: half way from 0 to 720 degrees is 360.
constexpr Angle Lerp(Angle a, Angle b, float t)
{
    return a + (b - a) * t;
}

inline Angle Abs(Angle angle)
{
    return Degrees(std::abs(angle.ToDegrees()));
}

constexpr bool IsFinite(Angle angle)
{
    return IsFinite(angle.ToDegrees());
}

struct SineAndCosine
{
    float sin = 0;
    float cos = 1;
};

namespace detail
{

inline constexpr float kRadiansPerDegree = kPi / 180;

/// What turns in one step turns by little, and then three terms of each series fill a float.
inline bool IsSmall(Angle angle)
{
    return Abs(angle) < Degrees(8);
}

/// Splits the angle into whole quarter turns and a rest within 45 degrees, where the Taylor series converge fast.
SineAndCosine SinCosByQuarters(Angle angle);

}  // namespace detail

/// Within 2e-7 of the truth, and exact at multiples of 90 degrees. It only adds and multiplies, so, unlike std::sin,
/// it gives the same bits on every platform.
inline SineAndCosine SinCos(Angle angle)
{
    if (detail::IsSmall(angle))
    {
        const float x = angle.ToDegrees() * detail::kRadiansPerDegree;
        const float x2 = x * x;
        return {x + x * x2 * (-1.0f / 6 + x2 * (1.0f / 120)), 1 + x2 * (-1.0f / 2 + x2 * (1.0f / 24))};
    }
    return detail::SinCosByQuarters(angle);
}

inline float Sin(Angle angle)
{
    return SinCos(angle).sin;
}

inline float Cos(Angle angle)
{
    return SinCos(angle).cos;
}

inline float Tan(Angle angle)
{
    const auto [sin, cos] = SinCos(angle);
    return sin / cos;
}

/// The angle from +X to the point (x, y), from -180 to 180 degrees. The origin gives 0.
Angle Atan2(float y, float x);
/// These two clamp their argument to -1..1, since a dot product of unit vectors can round to just outside it.
Angle Acos(float cosine);
Angle Asin(float sine);

}  // namespace koro
