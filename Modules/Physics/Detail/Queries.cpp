#include <koro/Modules/Physics/BodyWorld.h>

#include <koro/Commons/Core/Error.h>
#include <koro/Modules/Physics/Detail/BodySimulation.h>

#include <algorithm>

namespace koro
{
namespace
{

using bodies::Convex;
using bodies::Double3;
using bodies::Landing;
using bodies::RigidBody;

bool Passes(const BodyFilter& filter, const RigidBody& body)
{
    return (filter.layers >> body.settings.layer & 1) && (filter.hitsTriggers || !body.settings.isTrigger) &&
           (!filter.accepts || filter.accepts(body.id));
}

/// A query's collider, as pieces in world space.
struct Probe
{
    Probe(const Collider& collider, const Transform& transform)
    {
        if (!IsFinite(transform))
            throw Error("a sweep or an overlap was given a place with a NaN or an infinity in it.");
        bodies::CheckCollider(collider, true);
        const Quaternion rotation = Normalize(transform.rotation);
        if (collider.isSized)
            pieces.push_back(bodies::MakePrimitive(collider, transform.scale));
        else
            pieces = (shape = bodies::Shape::Find(collider, transform.scale, true))->pieces;
        const Vector3 origin = transform.position + (shape ? rotation * shape->center : Vector3{});
        for (Convex& piece : pieces)
        {
            piece = piece.Placed(bodies::MakeFrame(origin, rotation));
            bounds.Include(piece.FindBounds());
        }
    }

    std::shared_ptr<const bodies::Shape> shape;
    std::vector<Convex> pieces;
    Box bounds;
};

/// Whether a triangle is plainly out of a piece's reach all along a motion, going by the boxes around it and around the
/// piece's core. That is tight for a character, and far quicker than finding the gap.
bool IsOutOfReach(const Convex& piece, const Double3& motion, const Convex& target)
{
    if (!target.IsTriangle() || !piece.points.empty()) return false;
    std::array<Double3, 3> corners = target.GetCorners();
    for (Double3& corner : corners) corner = corner - piece.origin;
    double square = 0;
    for (const auto axis : {&Double3::x, &Double3::y, &Double3::z})
    {
        double half = 0;
        for (int own = 0; own < 3; ++own) half += std::abs(piece.axes[own].*axis) * double{piece.half[own]};
        const auto [low, high] = std::minmax({corners[0].*axis, corners[1].*axis, corners[2].*axis});
        const double gap = Max(Max(low - Max(motion.*axis, 0.0), Min(motion.*axis, 0.0) - high) - half, 0.0);
        square += gap * gap;
    }
    constexpr double kMargin = 1e-5;
    return square > (piece.radius + kMargin) * (piece.radius + kMargin);
}

/// Returns it with a direction of length 1.
Ray CheckRay(const Ray& ray, float maxDistance)
{
    if (!IsFinite(ray.origin) || !IsFinite(ray.direction) || ray.direction == Vector3::Zero())
        throw Error("a ray needs a finite origin and a direction that is not zero. Look for a division by zero, or for "
                    "two points that are the same.");
    if (!(maxDistance >= 0)) throw Error("a ray's greatest distance must be 0 or more. Leave it out for no limit.");
    return {ray.origin, Normalize(ray.direction)};
}

float GetReach(const Ray& ray, const Box& bounds)
{
    return Distance(ray.origin, bounds.GetCenter()) + Length(bounds.GetSize());
}

std::optional<BodyHit> CastUnitRay(const RigidBody& body, const Ray& ray, float reach)
{
    std::optional<BodyHit> nearest;
    body.shape->VisitNear(body.GetFrame(), {ray.origin, ray.origin}, ray.direction * reach, [&](const Convex& piece) {
        const double limit = nearest ? nearest->distance : reach;
        const std::optional<Landing> landing = FindLanding({.origin = ray.origin}, ray.direction, piece, limit);
        if (!landing || landing->gap.distance < 0) return;
        nearest = {body.id, landing->gap.point.ToVector3(), landing->gap.normal.ToVector3(),
                   static_cast<float>(landing->fraction)};
    });
    return nearest;
}

void KeepNearer(std::optional<BodyHit>& nearest, const BodyHit& hit)
{
    if (!nearest || hit.distance < nearest->distance ||
        (hit.distance == nearest->distance && hit.body.serial < nearest->body.serial))
        nearest = hit;
}

}  // namespace

std::optional<BodyHit> BodyWorld::CastRay(BodyId id, const Ray& ray, float maxDistance) const
{
    const RigidBody& body = mSimulation->Get(id);
    return CastUnitRay(body, CheckRay(ray, maxDistance), Min(maxDistance, GetReach(ray, body.bounds)));
}

std::optional<BodyHit> BodyWorld::CastRay(const Ray& ray, float maxDistance, const BodyFilter& filter) const
{
    const Ray unit = CheckRay(ray, maxDistance);
    const bodies::Neighbors& neighbors = mSimulation->GetNeighbors();
    const float reach = Min(maxDistance, GetReach(unit, neighbors.GetBounds()));
    std::optional<BodyHit> nearest;
    for (const auto& [entry, body] : neighbors.FindAlong({unit.origin, unit.origin}, unit.direction * reach))
    {
        if (nearest && entry * reach > nearest->distance) break;
        if (!Passes(filter, *body)) continue;
        if (const auto hit = CastUnitRay(*body, unit, Min(reach, GetReach(unit, body->bounds))))
            KeepNearer(nearest, *hit);
    }
    return nearest;
}

std::optional<BodyHit> BodyWorld::Sweep(const Collider& collider, const Transform& start, Vector3 motion,
                                        const BodyFilter& filter) const
{
    if (!IsFinite(motion)) throw Error("a sweep was given a motion with a NaN or an infinity in it.");
    const Probe probe(collider, start);
    const float length = Length(motion);
    std::optional<BodyHit> nearest;
    double limit = 1;
    for (const auto& found : mSimulation->GetNeighbors().FindAlong(probe.bounds, motion))
    {
        const RigidBody& body = *found.second;
        if (double{found.first} > limit) break;
        if (!Passes(filter, body)) continue;
        body.shape->VisitNear(body.GetFrame(), probe.bounds, motion, [&](const Convex& target) {
            for (const Convex& piece : probe.pieces)
            {
                if (IsOutOfReach(piece, Double3(motion) * limit, target)) continue;
                const std::optional<Landing> landing = FindLanding(piece, motion, target, limit);
                if (!landing) continue;
                limit = landing->fraction;
                KeepNearer(nearest, {body.id, landing->gap.point.ToVector3(), landing->gap.normal.ToVector3(),
                                     static_cast<float>(limit) * length});
            }
        });
    }
    return nearest;
}

std::vector<BodyHit> BodyWorld::Overlap(const Collider& collider, const Transform& transform,
                                        const BodyFilter& filter) const
{
    const Probe probe(collider, transform);
    std::vector<BodyHit> hits;
    for (const auto& found : mSimulation->GetNeighbors().FindAlong(probe.bounds, {}))
    {
        const RigidBody& body = *found.second;
        if (!Passes(filter, body)) continue;
        bodies::Gap deepest;
        body.shape->VisitNear(body.GetFrame(), probe.bounds, {}, [&](const Convex& target) {
            for (const Convex& piece : probe.pieces)
            {
                if (IsOutOfReach(piece, {}, target)) continue;
                if (const bodies::Gap gap = FindGap(piece, target, 0); gap.distance < deepest.distance) deepest = gap;
            }
        });
        if (deepest.distance < 0)
            hits.push_back(
                {body.id, deepest.point.ToVector3(), deepest.normal.ToVector3(), static_cast<float>(deepest.distance)});
    }
    return hits;
}

}  // namespace koro
