// Distances and sweeps between convex shapes, for contacts, queries and continuous collision. They are worked out in
// doubles: in floats, as Bullet has them, a die or a character on a floor 100 m wide is off by millimetres.
#pragma once

#include <koro/Commons/Math/Box.h>
#include <koro/Modules/Physics/Detail/BulletMath.h>
#include <koro/Modules/Physics/Detail/Hull.h>

#include <array>
#include <optional>
#include <span>
#include <utility>

namespace koro::bodies
{

struct Double3
{
    double x = 0, y = 0, z = 0;

    Double3() = default;
    Double3(double i, double j, double k) : x(i), y(j), z(k) {}
    Double3(const Vector3& v) : x(v.x), y(v.y), z(v.z) {}
    Vector3 ToVector3() const { return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)}; }

    Double3 operator-() const { return {-x, -y, -z}; }
    Double3 operator+(const Double3& v) const { return {x + v.x, y + v.y, z + v.z}; }
    Double3 operator-(const Double3& v) const { return {x - v.x, y - v.y, z - v.z}; }
    Double3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double Dot(const Double3& v) const { return x * v.x + y * v.y + z * v.z; }
    Double3 Cross(const Double3& v) const { return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x}; }
    double GetLength() const { return std::sqrt(Dot(*this)); }
    Double3 Normalized() const { return *this * (1 / GetLength()); }
};

/// All points within `radius` of a core. The core is the hull of `points` or, with none, a box: one of no size makes a
/// sphere, and one with only a height makes a capsule.
struct Convex
{
    Vector3 half{};
    std::span<const Vector3> points{};
    /// Empty for a triangle.
    std::span<const HullFace> faces{};
    double radius = 0;
    Double3 origin{};
    Double3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    Double3 Turn(const Double3& local) const { return axes[0] * local.x + axes[1] * local.y + axes[2] * local.z; }
    Double3 TurnBack(const Double3& v) const { return {axes[0].Dot(v), axes[1].Dot(v), axes[2].Dot(v)}; }
    /// The core's farthest point in a direction.
    Double3 GetSupport(const Double3& direction) const;
    /// The height of its lowest point, along a direction of length 1.
    double MeasureLowest(const Double3& up) const { return GetSupport(-up).Dot(up) - radius; }
    bool IsTriangle() const { return points.size() == 3; }
    /// A triangle's.
    std::array<Double3, 3> GetCorners() const
    {
        return {origin + Turn(points[0]), origin + Turn(points[1]), origin + Turn(points[2])};
    }
    /// Gives the corners of the core's face that looks most nearly that way, and returns its normal. A sphere's is a
    /// point and a capsule's is a segment; their normal is zero.
    Double3 GetFace(const Double3& direction, std::vector<Double3>& corners) const;
    Box FindBounds() const;
    Convex Placed(const btTransform& frame) const;
    /// About its origin.
    Convex Scaled(double factor) const;
};

/// Whether a point is above, on or below a triangle, or within `slack` of being so.
bool LiesOver(const std::array<Double3, 3>& corners, const Double3& point, double slack);

struct Gap
{
    /// Negative if the two overlap.
    double distance = 0;
    /// From the second shape towards the first.
    Double3 normal;
    /// On the second.
    Double3 point;
};

/// If they overlap, the normal and distance are a way to part them that no small change would shorten. If they
/// are further apart than `reach`, the search may stop and give that as the distance.
Gap FindGap(const Convex& first, const Convex& second, double reach = kInfinity);
/// Quicker, given a guess at the normal. The guess is dropped if by it they overlap by more than `shallow`.
Gap FindGapNear(const Convex& first, const Convex& second, const Double3& normal, double shallow);

struct Landing
{
    /// Of the motion.
    double fraction = 0;
    Gap gap;
};

/// Where `mover` first touches `target`, if within `limit` times the motion. If they touch at the start, that counts
/// only when the motion leads further in.
std::optional<Landing> FindLanding(Convex mover, const Double3& motion, const Convex& target, double limit);

}  // namespace koro::bodies
