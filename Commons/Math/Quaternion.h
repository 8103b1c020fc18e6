// A rotation, as a quaternion of length 1: (x, y, z) is the axis times sin(angle / 2), and w is cos(angle / 2).
// A positive turn is clockwise seen from the tip of the axis: about +Y it takes +Z to +X. q and -q turn alike.
//
//     const Quaternion turn(Vector3::UnitY(), Degrees(90));
//     const Quaternion both = Quaternion::Concatenate(tilt, turn);  // tilt first: the same as turn * tilt
//     const Vector3 forward = both.RotateVec(Vector3::UnitZ());
#pragma once

#include <koro/Commons/Math/Angle.h>
#include <koro/Commons/Math/Detail/Tuned.h>
#include <koro/Commons/Math/Vector3.h>
#include <koro/Commons/Math/Vector4.h>

#include <type_traits>

namespace koro
{

struct Matrix3;
struct Matrix4;

/// Roll about Z is applied first, then pitch about X, then yaw about Y, as in Unity.
/// Positive yaw looks right and positive pitch looks down.
struct EulerAngles
{
    Angle yaw{};
    Angle pitch{};
    Angle roll{};
};

struct Quaternion
{
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;

    constexpr Quaternion() = default;
    constexpr Quaternion(float i, float j, float k, float real) : x(i), y(j), z(k), w(real) {}
    constexpr explicit Quaternion(const Vector4& v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
    /// The axis may have any length. A zero axis gives no rotation.
    Quaternion(const Vector3& axis, Angle angle);

    static constexpr Quaternion Identity() { return {}; }
    static Quaternion FromEuler(const EulerAngles& angles);
    static Quaternion FromEuler(Angle yaw, Angle pitch, Angle roll) { return FromEuler({yaw, pitch, roll}); }
    /// The smallest turn that takes one direction to another. No rotation if either is zero.
    static Quaternion FromTo(const Vector3& from, const Vector3& to);
    /// Points +Z along `forward`, with +Y as near to `up` as it can be. See Matrix3::CreateLookRotation.
    static Quaternion LookRotation(const Vector3& forward, const Vector3& up = Vector3::UnitY());
    /// The rotation in a matrix. Scale is ignored, and a mirror counts as a negative scale along X.
    static Quaternion FromMatrix(const Matrix3& matrix);
    static Quaternion FromMatrix(const Matrix4& matrix);

    /// Pitch is from -90 to 90 degrees, and the others from -180 to 180. Looking straight up or down, where yaw and
    /// roll turn about the same line, roll is 0.
    EulerAngles ToEuler() const;
    /// With GetAngle, the arguments that would make this rotation. +Y if there is no rotation.
    Vector3 GetAxis() const;
    /// From 0 to 180 degrees.
    Angle GetAngle() const;

    constexpr Vector3 XYZ() const { return {x, y, z}; }
    constexpr Vector4 ToVector4() const { return {x, y, z, w}; }

    /// The Hamilton product. As with matrices, a * b applies b first.
    constexpr Quaternion operator*(const Quaternion& b) const
    {
        // (w + xi + yj + zk) times b, multiplied out with ij = k, jk = i, ki = j and ii = jj = kk = -1.
        if (std::is_constant_evaluated())
            return {(w * b.x + x * b.w) + (y * b.z - z * b.y),  //
                    (w * b.y - x * b.z) + (y * b.w + z * b.x),  //
                    (w * b.z + x * b.y) + (z * b.w - y * b.x),  //
                    (w * b.w - x * b.x) + (-y * b.y - z * b.z)};
        // A running game works out the same four sums side by side.
        return std::bit_cast<Quaternion>(detail::MultiplyQuaternions(x, y, z, w, std::bit_cast<detail::Float4>(b)));
    }

    /// The product in reading order.
    static Quaternion Concatenate(const Quaternion& first, const Quaternion& then) { return then * first; }

    /// q v q*, multiplied out into two cross products.
    constexpr Vector3 RotateVec(const Vector3& v) const
    {
        const Vector3 t = 2 * Cross(XYZ(), v);
        return v + w * t + Cross(XYZ(), t);
    }

    constexpr Vector3 operator*(const Vector3& v) const { return RotateVec(v); }
    Quaternion& operator*=(const Quaternion& b) { return *this = *this * b; }
    constexpr Quaternion operator-() const { return {-x, -y, -z, -w}; }
    /// Compares the four numbers. To compare rotations, use AngleBetween.
    constexpr bool operator==(const Quaternion&) const = default;
};

namespace detail
{

/// Most axes have length 1 already, and for a constant one the compiler drops this test too.
inline bool IsUnitAxis(const Vector3& axis)
{
    return std::abs(LengthSquared(axis) - 1) < 3e-7f;
}

/// Quaternion(unitAxis, angle) * q, if half the angle IsSmall.
inline Quaternion TurnALittle(const Vector3& unitAxis, Angle angle, const Quaternion& q)
{
    const float halfRadians = (angle / 2).ToDegrees() * kRadiansPerDegree;
    return std::bit_cast<Quaternion>(TurnQuaternion(unitAxis, halfRadians, std::bit_cast<Float4>(q)));
}

}  // namespace detail

inline Quaternion::Quaternion(const Vector3& axis, Angle angle)
{
    Vector3 unit = axis;
    if (!detail::IsUnitAxis(axis))
    {
        unit = Normalize(axis);
        if (unit == Vector3::Zero()) return;
    }
    const auto [sin, cos] = SinCos(angle / 2);
    *this = {unit.x * sin, unit.y * sin, unit.z * sin, cos};
}

inline Quaternion Concatenate(const Quaternion& first, const Quaternion& then)
{
    return Quaternion::Concatenate(first, then);
}

constexpr Vector3 RotateVec(const Quaternion& rotation, const Vector3& v)
{
    return rotation.RotateVec(v);
}

constexpr float Dot(const Quaternion& a, const Quaternion& b)
{
    return Dot(a.ToVector4(), b.ToVector4());
}

constexpr float LengthSquared(const Quaternion& q)
{
    return Dot(q, q);
}

inline float Length(const Quaternion& q)
{
    return Length(q.ToVector4());
}

constexpr bool IsFinite(const Quaternion& q)
{
    return IsFinite(q.ToVector4());
}

/// Back to length 1, from which a long chain of products drifts. Zero becomes the identity.
inline Quaternion Normalize(const Quaternion& q)
{
    const Vector4 v = q.ToVector4();
    if (!detail::IsSafeSquare(LengthSquared(v)) && v == Vector4::Zero()) [[unlikely]]
        return Quaternion::Identity();
    return Quaternion(Normalize(v));
}

/// Normalize for a quaternion whose length is off only by rounding. That near 1, 1 / sqrt(x) is 1.5 - x / 2.
constexpr Quaternion Renormalize(const Quaternion& q)
{
    if (!std::is_constant_evaluated())
        return std::bit_cast<Quaternion>(detail::RenormalizeQuaternion(std::bit_cast<detail::Float4>(q)));
    const float lengthSquared = (q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w);
    return Quaternion(q.ToVector4() * (1.5f - lengthSquared * 0.5f));
}

/// The opposite turn, for a quaternion of length 1.
constexpr Quaternion Conjugate(const Quaternion& q)
{
    return {-q.x, -q.y, -q.z, q.w};
}

/// q * Inverse(q) is the identity, at any length. What is too near zero to invert gives the identity.
inline Quaternion Inverse(const Quaternion& q)
{
    const float length = Length(q);
    if (length < (std::numeric_limits<float>::min)()) return Quaternion::Identity();
    return Quaternion(Conjugate(q).ToVector4() / length / length);
}

/// Blends the shorter way round, along the chord and then back out to length 1. It follows Slerp's path at a
/// slightly uneven speed, and is the cheaper choice for rotations that are close together.
inline Quaternion Nlerp(const Quaternion& a, const Quaternion& b, float t)
{
    using detail::Float4;
    return std::bit_cast<Quaternion>(detail::BlendQuaternions(std::bit_cast<Float4>(a), std::bit_cast<Float4>(b), t));
}

/// Blends the shorter way round at a steady speed: `a` at t = 0 and the rotation `b` at t = 1.
Quaternion Slerp(const Quaternion& a, const Quaternion& b, float t);

/// The size of the turn from one orientation to the other, from 0 to 180 degrees.
Angle AngleBetween(const Quaternion& a, const Quaternion& b);

}  // namespace koro
