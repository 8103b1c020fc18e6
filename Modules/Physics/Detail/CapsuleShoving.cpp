// How the capsule is moved by other things: carried, pushed, and squeezed out from between them.
#include <koro/Modules/Physics/Detail/CapsuleMover.h>

#include <koro/Modules/Physics/Detail/BodySimulation.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr int kWaysOut = 16;
/// In radii.
constexpr float kFarthestWayOut = 64;

}  // namespace

BodyFilter CapsuleMover::Narrow(const BodyTest& accepts) const
{
    return {mFilter.layers, false,
            [accepts, isThere = mFilter.accepts](BodyId id) { return accepts(id) && isThere(id); }};
}

void CapsuleMover::Carry(Vector3 motion, const BodyTest& passes)
{
    if (motion == Vector3::Zero()) return;
    BodyFilter whole = std::exchange(mFilter, Narrow([&](BodyId id) { return !passes(id); }));
    Slide(motion, false);
    mFilter = std::move(whole);
}

void CapsuleMover::GiveWay(Vector3 start, float seconds, const BodyTest& isFirm)
{
    if (mBodies.mSimulation->sceneryMovedStep + 1 < mBodies.mSimulation->step) return;
    const BodyFilter movers =
        Narrow([&](BodyId id) { return isFirm(id) && mBodies.GetPreviousTransform(id) != mBodies.GetTransform(id); });
    const float reach = Max(kLeapSpeed, mBodies.mSimulation->fastestPace) * seconds;
    for (const BodyHit& mover : mBodies.Overlap(MakeCapsule(mSettings, reach), {mFeet}, movers))
    {
        // Seen from the body, the body stands still and the capsule makes both their moves. So none is too fast or
        // too thin.
        const BodyId id = mover.body;
        const Vector3 from = MoveWith(mBodies.GetPreviousTransform(id), mBodies.GetTransform(id), start);
        const std::optional<BodyHit> hit =
            mBodies.Sweep(mCapsule, {from}, mFeet - from, {.accepts = [id](BodyId other) { return other == id; }});
        if (!hit) continue;
        mHits.push_back(*hit);
        const float depth = Dot(MoveTowards(from, mFeet, hit->distance) - mFeet, hit->normal);
        Carry(FindShove(hit->normal, depth), [&](BodyId other) { return other == id || !isFirm(other); });
    }
}

Vector3 CapsuleMover::FindShove(Vector3 normal, float depth) const
{
    return IsWalkable(normal) ? Vector3{0, (depth + mGap) / normal.y, 0} : normal * (depth + mGap);
}

void CapsuleMover::Escape(float mostDepth)
{
    for (int attempt = 0; attempt < 4; ++attempt)
    {
        BodyHit deepest{.body = {}, .distance = -mGap};
        for (const BodyHit& hit : mBodies.Overlap(mCapsule, {mFeet}, mFilter))
        {
            // A dynamic body is pushed out of the character instead, unless it is underfoot.
            const bool yields = mBodies.GetSettings(hit.body).kind == BodyKind::Dynamic && !IsWalkable(hit.normal);
            if (!yields && hit.distance < deepest.distance && -hit.distance <= mostDepth) deepest = hit;
        }
        if (!deepest.body) return;
        mHits.push_back(deepest);
        Slide(FindShove(deepest.normal, -deepest.distance), false);
    }
}

std::vector<BodyHit> CapsuleMover::FindPressing(Vector3 feet, const BodyTest& isFirm) const
{
    return mBodies.Overlap(mCapsule, {feet}, Narrow(isFirm));
}

float CapsuleMover::MeasureWayOut(Vector3 feet, Vector3 direction, float reach, const BodyTest& isFirm) const
{
    const auto isClear = [&](float distance) { return FindPressing(feet + direction * distance, isFirm).empty(); };
    float inside = 0, outside = Min(mSettings.radius / 4, reach);
    while (!isClear(outside))
    {
        if (outside >= reach) return kInfinity;
        inside = std::exchange(outside, Min(2 * outside, reach));
    }
    for (int round = 0; round < 8; ++round)
    {
        const float middle = (inside + outside) / 2;
        (isClear(middle) ? outside : inside) = middle;
    }
    return outside;
}

bool CapsuleMover::SqueezeOut(const BodyTest& isFirm)
{
    std::vector<BodyHit> pressing = FindPressing(mFeet, isFirm);
    if (std::ranges::none_of(pressing, [&](const BodyHit& hit) { return hit.distance < -0.02f * mSettings.radius; }))
        return true;

    // It starts from on top of a floor that has risen into it, so that it may stay on that floor.
    Vector3 start = mFeet + Vector3{0, mGap, 0};
    for (const BodyHit& hit : pressing)
        if (IsWalkable(hit.normal) && -hit.distance <= mSettings.radius)
            start.y = Max(start.y, mFeet.y + FindShove(hit.normal, -hit.distance).y);
    pressing = FindPressing(start, isFirm);

    // The capsule cannot be swept through what it is in, but its heart can. That finds their other walls.
    const BodyFilter others =
        Narrow([&](BodyId id) { return isFirm(id) && std::ranges::count(pressing, id, &BodyHit::body) == 0; });
    const BodyFilter all = Narrow(isFirm);
    const Collider heart = Collider::CreateSphere(mSettings.radius / 4).At({0, mSettings.height / 2, 0});
    std::optional<Vector3> exit;
    float shortest = kFarthestWayOut * mSettings.radius;
    for (int way = 0; way < kWaysOut; ++way)
    {
        const auto [sin, cos] = SinCos(Degrees(360.0f * static_cast<float>(way) / kWaysOut));
        const Vector3 direction{cos, 0, sin};
        float reach = shortest;
        if (const auto wall = mBodies.Sweep(mCapsule, {start}, direction * reach, others))
            reach = wall->distance - mGap;
        if (reach <= 0) continue;
        if (const auto wall = mBodies.Sweep(heart, {start}, direction * reach, all)) reach = wall->distance;
        const float distance = MeasureWayOut(start, direction, reach, isFirm);
        if (distance < shortest) exit = start + direction * (shortest = distance);
    }
    mFeet = exit.value_or(mFeet);
    return exit.has_value();
}

}  // namespace koro
