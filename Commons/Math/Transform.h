// A placement in parts that are easy to edit and to blend: scale first, then rotation, then position.
//
//     const Transform placement{.position = {0, 1, 0}, .scale = {2, 2, 2}};
//     const Affine worldFromLocal = Lerp(previous, placement, 0.5f).ToAffine();
#pragma once

#include <koro/Math/Affine.h>
#include <koro/Math/Matrix4.h>
#include <koro/Math/Quaternion.h>
#include <koro/Math/Vector3.h>

namespace koro
{

struct Transform
{
    Vector3 position{};
    Quaternion rotation{};
    Vector3 scale{1, 1, 1};

    /// T * R * S, with no product to work out: the rotation's axes, each scaled, beside the position.
    constexpr Affine ToAffine() const
    {
        const Matrix3 axes = Matrix3::CreateQuaternion(rotation);
        return Affine::FromColumns(axes.GetColumn(0) * scale.x, axes.GetColumn(1) * scale.y,
                                   axes.GetColumn(2) * scale.z, position);
    }

    constexpr Matrix4 ToMatrix4() const { return ToAffine().ToMatrix4(); }

    constexpr Vector3 TransformVector(const Vector3& v) const { return rotation.RotateVec(v * scale); }
    constexpr Vector3 TransformPoint(const Vector3& point) const { return TransformVector(point) + position; }

    constexpr bool operator==(const Transform&) const = default;
};

inline Transform Lerp(const Transform& a, const Transform& b, float t)
{
    return {Lerp(a.position, b.position, t), Nlerp(a.rotation, b.rotation, t), Lerp(a.scale, b.scale, t)};
}

constexpr bool IsFinite(const Transform& transform)
{
    return IsFinite(transform.position) && IsFinite(transform.rotation) && IsFinite(transform.scale);
}

/// Splits T * R * S into its parts. A mirror becomes a negative x scale; shear and perspective are lost.
Transform Decompose(const Affine& affine);
Transform Decompose(const Matrix4& matrix);

}  // namespace koro
