#include <koro/Modules/Physics/Detail/Convex.h>

#include <algorithm>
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
        Simplex part;
        part.corners[0] = corner;
        for (unsigned kept = 1U << old.count; kept-- > 0;)
        {
            part.count = 1;
            for (std::size_t i = 0; i < old.count; ++i)
                if (kept >> i & 1) part.corners[part.count++] = old.corners[i];
            if (!part.Project()) continue;
            const Double3& offset = part.nearest.offset;
            const double square = offset.Dot(offset);
            if (count > 0 && square >= nearest.offset.Dot(nearest.offset)) continue;
            *this = part;
            isNearer = true;
            // No other part can be nearer if every corner that was left out lies beyond this one.
            bool isNearest = true;
            for (std::size_t i = 0; i < old.count; ++i)
                isNearest = isNearest && ((kept >> i & 1) || old.corners[i].offset.Dot(offset) >= square);
            if (isNearest) break;
        }
        return isNearer;
    }
};

/// The algorithm of Gilbert, Johnson and Keerthi. Nothing if the cores overlap.
std::optional<Gap> FindClearance(const Convex& first, const Convex& second, Double3 direction, double reach = kInfinity)
{
    const double apart = reach + first.radius + second.radius;
    Simplex simplex;
    for (int round = 0; round < 64; ++round)
    {
        const Double3 onSecond = second.GetSupport(direction);
        const Difference corner{first.GetSupport(-direction) - onSecond, onSecond};
        const double along = direction.Dot(corner.offset), square = direction.Dot(direction);
        if (along > 0 && along * along > apart * apart * square) return Gap{reach, direction.Normalized(), onSecond};
        if (round > 0 && along >= square * (1 - 1e-10)) break;
        if (!simplex.Grow(corner)) break;
        direction = simplex.nearest.offset;
        if (direction.Dot(direction) < 1e-18) return std::nullopt;
    }
    const double length = direction.GetLength();
    const Double3 normal = direction * (1 / length);
    return Gap{length - first.radius - second.radius, normal, simplex.nearest.onSecond + normal * second.radius};
}

/// Between the cores. Negative if their shadows on that line overlap.
double MeasureAlong(const Convex& first, const Convex& second, const Double3& normal)
{
    return (first.GetSupport(-normal) - second.GetSupport(normal)).Dot(normal);
}

/// For cores that overlap. Lifted just clear along the normal, their nearest points give a better one; and so on.
Gap Refine(const Convex& first, const Convex& second, Double3 normal, double distance)
{
    Convex lifted = first;
    Double3 point = second.GetSupport(normal);
    for (int round = 0; round < 8; ++round)
    {
        lifted.origin = first.origin + normal * (kTouching - distance);
        const std::optional<Gap> gap = FindClearance(lifted, second, normal);
        if (!gap) break;
        point = gap->point - gap->normal * second.radius;
        const double better = MeasureAlong(first, second, gap->normal);
        if (better < distance + 1e-9) break;
        if (better > 0)
            if (const std::optional<Gap> clear = FindClearance(first, second, gap->normal)) return *clear;
        normal = gap->normal;
        distance = better;
    }
    return {distance - first.radius - second.radius, normal, point + normal * second.radius};
}

/// Starts from the face along whose normal the cores overlap least.
Gap FindWayOut(const Convex& first, const Convex& second)
{
    Double3 best{0, 1, 0};
    double bestDistance = -std::numeric_limits<double>::infinity();
    const auto consider = [&](const Double3& direction) {
        const Double3 normal = direction.Normalized();
        const double distance = MeasureAlong(first, second, normal);
        if (!(distance > bestDistance)) return;
        best = normal;
        bestDistance = distance;
    };
    for (const Convex* shape : {&second, &first})
    {
        const std::span<const Vector3> points = shape->points;
        for (const HullFace& face : shape->faces) consider(shape->Turn(shape == &second ? face.normal : -face.normal));
        for (const double sign : {1.0, -1.0})
        {
            if (shape->IsTriangle()) consider(shape->Turn(Cross(points[1] - points[0], points[2] - points[0])) * sign);
            for (const Double3& axis : shape->axes) consider(axis * sign);
        }
    }
    return Refine(first, second, best, bestDistance);
}

/// A ball or a capsule over a floor is mostly nearest to the inside of a triangle, and that gap needs no search.
std::optional<Gap> FindGapToFace(const Convex& round, const Convex& triangle, double reach)
{
    const std::array<Double3, 3> corners = triangle.GetCorners();
    Double3 normal = (corners[1] - corners[0]).Cross(corners[2] - corners[0]).Normalized();
    if (normal.Dot(round.origin - corners[0]) < 0) normal = -normal;
    const Double3 lowest = round.GetSupport(-normal);
    const double height = (lowest - corners[0]).Dot(normal);
    if (height - round.radius > reach) return Gap{reach, normal, corners[0]};
    if (!(height > kTouching) || !LiesOver(corners, lowest, 0)) return std::nullopt;
    return Gap{height - round.radius, normal, lowest - normal * height};
}

}  // namespace

bool LiesOver(const std::array<Double3, 3>& corners, const Double3& point, double slack)
{
    const Double3 normal = (corners[1] - corners[0]).Cross(corners[2] - corners[0]);
    for (std::size_t i = 0; i < 3; ++i)
    {
        const Double3 inward = normal.Cross(corners[(i + 1) % 3] - corners[i]);
        const double outside = (corners[i] - point).Dot(inward);
        if (outside > 0 && outside > slack * inward.GetLength()) return false;
    }
    return true;
}

Double3 Convex::GetSupport(const Double3& direction) const
{
    const Double3 local = TurnBack(direction);
    if (points.empty())
        return origin + Turn(Vector3{local.x < 0 ? -half.x : half.x, local.y < 0 ? -half.y : half.y,
                                     local.z < 0 ? -half.z : half.z});
    const Vector3* best = points.data();
    double farthest = local.Dot(*best);
    for (const Vector3& point : points)
    {
        const double reach = local.Dot(point);
        best = reach > farthest ? &point : best;
        farthest = std::max(farthest, reach);
    }
    return origin + Turn(*best);
}

Double3 Convex::GetFace(const Double3& direction, std::vector<Double3>& corners) const
{
    corners.clear();
    const auto add = [&](const Vector3& local) { corners.push_back(origin + Turn(local)); };
    const Vector3 local = TurnBack(direction).ToVector3();
    if (radius > 0)
    {
        add(half);
        if (half.y > 0) add(-half);
        return {};
    }
    if (!faces.empty())
    {
        const HullFace& face = *std::max_element(faces.begin(), faces.end(), [&](const HullFace& a, const HullFace& b) {
            return Dot(a.normal, local) < Dot(b.normal, local);
        });
        for (const Vector3& corner : face.corners) add(corner);
        return Turn(face.normal);
    }
    if (!points.empty())
    {
        for (const Vector3& corner : points) add(corner);
        const Double3 normal = (corners[1] - corners[0]).Cross(corners[2] - corners[0]).Normalized();
        return normal.Dot(direction) < 0 ? -normal : normal;
    }
    const Vector3 lean = Abs(local);
    const int axis = lean.x > Max(lean.y, lean.z) ? 0 : lean.y > lean.z ? 1 : 2;
    Vector3 corner = half;
    corner[axis] = std::copysign(half[axis], local[axis]);
    for (const int flipped : {1, 2, 1, 2})
    {
        add(corner);
        corner[(axis + flipped) % 3] *= -1;
    }
    return local[axis] < 0 ? -axes[axis] : axes[axis];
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

Gap FindGap(const Convex& first, const Convex& second, double reach)
{
    Double3 middle = second.origin;
    if (first.radius > 0 && second.IsTriangle())
    {
        if (const std::optional<Gap> gap = FindGapToFace(first, second, reach)) return *gap;
        middle = middle + second.Turn((second.points[0] + second.points[1] + second.points[2]) / 3);
    }
    const std::optional<Gap> gap = FindClearance(first, second, first.origin - middle, reach);
    return gap ? *gap : FindWayOut(first, second);
}

Gap FindGapNear(const Convex& first, const Convex& second, const Double3& normal, double shallow)
{
    const double distance = MeasureAlong(first, second, normal);
    return distance < kTouching && distance > -shallow ? Refine(first, second, normal, distance)
                                                       : FindGap(first, second);
}

std::optional<Landing> FindLanding(Convex mover, const Double3& motion, const Convex& target, double limit)
{
    // Nothing can touch before the mover reaches the plane that parts the two, so it is safe to advance that far.
    const Double3 start = mover.origin;
    const double length = motion.GetLength(), grazing = 1e-6 * length;
    Landing landing;
    for (int round = 0; round < 32; ++round)
    {
        landing.gap = FindGap(mover, target, length * (limit - landing.fraction) + 2 * kTouching);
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
