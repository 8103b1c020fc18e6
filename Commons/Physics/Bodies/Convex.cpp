#include <koro/Physics/Bodies/Convex.h>

#include <array>

namespace koro::bodies
{
namespace
{

/// Shapes nearer than this, in metres, touch.
constexpr double kTouching = 1e-6;

/// A point of the first core minus a point of the second. The one of these nearest to the origin spans the gap.
struct Difference
{
    Double3 offset;
    Double3 onSecond;
};

struct Simplex
{
    std::array<Difference, 4> corners;
    std::size_t count = 0;
    Difference nearest;

    /// Projects the origin onto the line, plane or space through the corners. False if it falls outside them.
    bool Project()
    {
        std::array<double, 4> weights{1, 0, 0, 0};
        const Double3 a = corners[0].offset, u = corners[1].offset - a, v = corners[2].offset - a;
        Double3 offset = a;
        if (count == 2)
        {
            weights[1] = -a.Dot(u) / u.Dot(u);
            offset = a + u * weights[1];
        }
        else if (count == 3)
        {
            const Double3 normal = u.Cross(v);
            const double area = normal.Dot(normal);
            weights = {1, v.Cross(a).Dot(normal) / area, a.Cross(u).Dot(normal) / area, 0};
            offset = normal * (a.Dot(normal) / area);  // keeps its direction however short it is
        }
        else if (count == 4)
        {
            const Double3 w = corners[3].offset - a;
            const double volume = u.Cross(v).Dot(w);
            if (std::abs(volume) < 1e-12 * u.GetLength() * v.GetLength() * w.GetLength()) return false;
            weights = {1, -v.Cross(w).Dot(a) / volume, -w.Cross(u).Dot(a) / volume, -u.Cross(v).Dot(a) / volume};
            offset = {};
        }
        weights[0] = 1 - weights[1] - weights[2] - weights[3];
        nearest = {offset, {}};
        for (std::size_t i = 0; i < count; ++i)
        {
            if (!(weights[i] >= 0)) return false;
            nearest.onSecond = nearest.onSecond + corners[i].onSecond * weights[i];
        }
        return true;
    }

    /// Adds a corner and keeps the face, edge or corner nearest to the origin. False if that is no nearer than before.
    bool Grow(const Difference& corner)
    {
        const Simplex old = *this;
        bool isNearer = false;
        for (unsigned kept = 0; kept < 1U << old.count; ++kept)
        {
            Simplex part;
            part.corners[part.count++] = corner;
            for (std::size_t i = 0; i < old.count; ++i)
                if (kept >> i & 1) part.corners[part.count++] = old.corners[i];
            if (!part.Project()) continue;
            if (count > 0 && part.nearest.offset.Dot(part.nearest.offset) >= nearest.offset.Dot(nearest.offset))
                continue;
            *this = part;
            isNearer = true;
        }
        return isNearer;
    }
};

/// For cores that overlap: the least push along any face's normal that parts them.
Gap FindWayOut(const Convex& first, const Convex& second)
{
    Gap best{-std::numeric_limits<double>::infinity(), {0, 1, 0}, first.origin};
    const auto tryBothWays = [&](const Double3& direction) {
        const double length = direction.GetLength();
        if (length == 0) return;
        for (const Double3& normal : {direction * (1 / length), direction * (-1 / length)})
        {
            const Double3 deepest = first.GetSupport(-normal);
            const double distance = (deepest - second.GetSupport(normal)).Dot(normal);
            if (distance <= best.distance) continue;
            best = {distance, normal, deepest + normal * (second.radius - distance)};
        }
    };
    for (const Convex* shape : {&second, &first})
    {
        const std::span<const Vector3> points = shape->points;
        if (points.size() == 3) tryBothWays(shape->Turn(Cross(points[1] - points[0], points[2] - points[0])));
        for (const Vector3& normal : shape->normals) tryBothWays(shape->Turn(normal));
        for (const Double3& axis : shape->axes) tryBothWays(axis);
    }
    best.distance -= first.radius + second.radius;
    return best;
}

}  // namespace

Double3 Convex::GetSupport(const Double3& direction) const
{
    const Double3 local{axes[0].Dot(direction), axes[1].Dot(direction), axes[2].Dot(direction)};
    if (points.empty())
        return origin + Turn(Vector3{local.x < 0 ? -half.x : half.x, local.y < 0 ? -half.y : half.y,
                                     local.z < 0 ? -half.z : half.z});
    const Vector3* best = points.data();
    double farthest = local.Dot(*best);
    for (const Vector3& point : points)
    {
        const double reach = local.Dot(point);
        if (reach <= farthest) continue;
        farthest = reach;
        best = &point;
    }
    return origin + Turn(*best);
}

Box Convex::FindBounds() const
{
    const Double3 lower{GetSupport({-1, 0, 0}).x, GetSupport({0, -1, 0}).y, GetSupport({0, 0, -1}).z};
    const Double3 upper{GetSupport({1, 0, 0}).x, GetSupport({0, 1, 0}).y, GetSupport({0, 0, 1}).z};
    const Double3 reach{radius, radius, radius};
    return {(lower - reach).ToVector3(), (upper + reach).ToVector3()};
}

Convex Convex::Placed(const btTransform& frame) const
{
    const auto turn = [&basis = frame.getBasis()](const Double3& v) {
        return Double3{v.Dot(FromBullet(basis[0])), v.Dot(FromBullet(basis[1])), v.Dot(FromBullet(basis[2]))};
    };
    Convex placed = *this;
    placed.origin = turn(origin) + FromBullet(frame.getOrigin());
    for (Double3& axis : placed.axes) axis = turn(axis);
    return placed;
}

Convex Convex::Scaled(double factor) const
{
    Convex scaled = *this;
    scaled.radius *= factor;
    for (Double3& axis : scaled.axes) axis = axis * factor;
    return scaled;
}

Gap FindGap(const Convex& first, const Convex& second)
{
    // The algorithm of Gilbert, Johnson and Keerthi.
    Simplex simplex;
    Double3 direction = first.origin - second.origin;
    for (int round = 0; round < 64; ++round)
    {
        const Double3 onSecond = second.GetSupport(direction);
        const Difference corner{first.GetSupport(-direction) - onSecond, onSecond};
        if (round > 0 && direction.Dot(corner.offset) >= direction.Dot(direction) * (1 - 1e-10)) break;
        if (!simplex.Grow(corner)) break;
        direction = simplex.nearest.offset;
        if (direction.Dot(direction) < 1e-18) return FindWayOut(first, second);
    }
    const double length = direction.GetLength();
    const Double3 normal = direction * (1 / length);
    return {length - first.radius - second.radius, normal, simplex.nearest.onSecond + normal * second.radius};
}

std::optional<Landing> FindLanding(Convex mover, const Double3& motion, const Convex& target, double limit)
{
    // Nothing can touch before the mover reaches the plane that parts the two, so it is safe to advance that far.
    const Double3 start = mover.origin;
    const double grazing = 1e-6 * motion.GetLength();
    Landing landing;
    for (int round = 0; round < 32; ++round)
    {
        landing.gap = FindGap(mover, target);
        const double closing = -motion.Dot(landing.gap.normal);
        if (landing.gap.distance <= kTouching && (round > 0 || closing > grazing)) break;
        if (closing <= grazing) return std::nullopt;
        landing.fraction += (landing.gap.distance - kTouching / 2) / closing;
        if (landing.fraction > limit) return std::nullopt;
        mover.origin = start + motion * landing.fraction;
    }
    return landing;
}

}  // namespace koro::bodies
