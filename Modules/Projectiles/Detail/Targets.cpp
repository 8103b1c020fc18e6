#include <koro/Modules/Projectiles/Detail/Targets.h>

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Modules/Physics/Detail/BodySimulation.h>

namespace koro
{
namespace
{

using bodies::FromBullet;
using bodies::RigidBody;
using bodies::ToBullet;

/// How a body moved in the latest step.
struct BodyMove
{
    BodyMove(const RigidBody& body, std::uint64_t nextStep)
        : from(body.movedStep + 1 >= nextStep ? body.previous : body.GetFrame()), to(body.GetFrame())
    {
    }

    /// Of half the angle that it turned by.
    float GetSineSquared() const
    {
        float sum = 0;
        for (int row = 0; row < 3; ++row) sum += from.getBasis()[row].distance2(to.getBasis()[row]);
        return sum / 8;
    }

    /// Exactly `from` and `to` at the ends, so that no gap opens between one step's sweep and the next.
    btTransform GetFrame(float time) const
    {
        if (time <= 0 || time >= 1 || from == to) return time <= 0 ? from : to;
        const btVector3 origin = from.getOrigin().lerp(to.getOrigin(), time);
        if (from.getBasis() == to.getBasis()) return btTransform(to.getBasis(), origin);
        return btTransform(ToBullet(Slerp(FromBullet(from.getRotation()), FromBullet(to.getRotation()), time)), origin);
    }

    const btTransform& from;
    const btTransform& to;
};

Box FindSweptBounds(const RigidBody& body, const BodyMove& move)
{
    const Vector3 back = FromBullet(move.from.getOrigin() - move.to.getOrigin());
    if (move.from.getBasis() == move.to.getBasis())
        return {body.bounds.lower + Min(back, {}), body.bounds.upper + Max(back, {})};
    Box box = body.FindBounds(move.from);
    box.Include(body.bounds);
    // A turning point leaves the straight line between its two ends by less than this.
    const Vector3 bulge = Vector3::One() * (1.3f * body.shape->outerRadius * move.GetSineSquared());
    return {box.lower - bulge, box.upper + bulge};
}

/// In the body's own space. A ball that touches at the start hits only if it heads further in, or its centre is inside.
std::optional<bodies::Landing> SweepBall(const bodies::Shape& shape, Vector3 from, Vector3 to, float radius)
{
    using namespace bodies;
    const Convex ball{.radius = radius, .origin = from};
    const Double3 motion = Double3(to) - from;
    std::optional<Landing> first;
    const auto visit = [&](const Convex& piece) {
        if (const auto landing = FindLanding(ball, motion, piece, first ? first->fraction : 1))
            first = landing;
        else if (!shape.IsMesh() && Length(from) < shape.outerRadius)
            if (const Gap gap = FindGap(ball, piece); gap.distance < -double{radius} - 1e-4) first = {0, gap};
    };
    for (const Convex& piece : shape.pieces) visit(piece);
    const Box box = Box::FromCenterAndSize(from, Vector3::One() * (2 * radius));
    if (shape.IsMesh()) shape.VisitNear(btTransform::getIdentity(), box, to - from, visit);
    return first;
}

/// Seen from the body, the body stands still and the ball makes both their moves. That way is straight unless the body
/// turns; then it is followed in short pieces, which join up, so that nothing slips between them.
std::optional<BallFlightHit> SweepPast(const RigidBody& body, const BodyMove& move, const BallFlight& flight)
{
    const float pieces = 1 + std::floor(48 * std::sqrt(move.GetSineSquared()));  // each of about 3 degrees
    const auto getTime = [&](float piece) {
        return piece < pieces ? Lerp(flight.start, flight.end, piece / pieces) : flight.end;
    };
    const auto getLocal = [&](float time, Vector3 point) {
        return FromBullet(move.GetFrame(time).invXform(ToBullet(point)));
    };

    Vector3 to = getLocal(flight.start, flight.from);
    for (float piece = 1; piece <= pieces; ++piece)
    {
        const Vector3 from = std::exchange(to, getLocal(getTime(piece), flight.GetPoint(getTime(piece))));
        const float nearest = Clamp(-Dot(from, to - from) / Max(DistanceSquared(from, to), 1e-30f), 0, 1);
        if (Length(Lerp(from, to, nearest)) > 1.001f * (body.shape->outerRadius + flight.radius)) continue;
        const std::optional<bodies::Landing> landing = SweepBall(*body.shape, from, to, flight.radius);
        if (!landing) continue;

        const float time = Lerp(getTime(piece - 1), getTime(piece), static_cast<float>(landing->fraction));
        const btTransform frame = move.GetFrame(time);
        const btVector3 point = ToBullet(landing->gap.point.ToVector3());
        return BallFlightHit{body.id,
                             time,
                             FromBullet(frame * point),
                             FromBullet(frame.getBasis() * ToBullet(landing->gap.normal.ToVector3())),
                             FromBullet(move.to * point - move.from * point),
                             Max(-static_cast<float>(landing->gap.distance), 0.0f)};
    }
    return std::nullopt;
}

}  // namespace

void ProjectileTargets::MarkLively(std::uint32_t slot)
{
    if (std::exchange(mIsLively[slot], 1)) return;
    mLively.push_back({{}, slot});
    ++mUnsorted;
}

void ProjectileTargets::NoteChanges(const BodyWorld& world)
{
    mSimulation = world.mSimulation.get();
    mIsLively.resize(mSimulation->bodies.size());
    // The first time, or after a step that an exception cut short, anything may have changed.
    if (std::exchange(mNextStep, mSimulation->step) + 1 != mSimulation->step)
        for (std::uint32_t slot = 0; slot < mIsLively.size(); ++slot) MarkLively(slot);
    for (const std::vector<BodyId>* ids : {&mSimulation->moved, &mSimulation->placed, &mSimulation->placedSince})
        for (const BodyId id : *ids) MarkLively(id.slot);
}

void ProjectileTargets::Refile()
{
    mWasted = 0;
    mLively.clear();
    mUnsorted = 0;
    std::vector<BoxTree::Item> resting;
    for (std::uint32_t slot = 0; slot < mIsLively.size(); ++slot)
    {
        const RigidBody* body = mSimulation->bodies[slot].get();
        mIsLively[slot] = 0;
        if (body && body->movedStep + 1 >= mNextStep) MarkLively(slot);
        if (body && !mIsLively[slot]) resting.push_back({body->bounds, slot});
    }
    BoxTree::Sort(resting);
    mRestingTree.Build(resting);
}

void ProjectileTargets::Prepare(std::size_t lookups)
{
    // Filing everything again is put off until going without has cost as much.
    if (mWasted > mIsLively.size()) Refile();

    std::erase_if(mLively, [&](const BoxTree::Item& item) {
        return !(mIsLively[item.index] = mSimulation->bodies[item.index] != nullptr);
    });
    for (auto& [box, slot] : mLively)
    {
        const RigidBody& body = *mSimulation->bodies[slot];
        const bool hasMoved = body.movedStep + 1 >= mNextStep;
        box = hasMoved ? FindSweptBounds(body, {body, mNextStep}) : body.bounds;
        mWasted += hasMoved ? 0 : 1;
    }

    // Likewise, sorting waits until the walks have cost a few times what it does. Newcomers lie anywhere, so each walk
    // will test all of their nodes.
    constexpr std::size_t kTestsForEachSorted = 32;
    if (mTested + lookups * std::exchange(mUnsorted, 0) / 8 > kTestsForEachSorted * mLively.size())
    {
        BoxTree::Sort(mLively);
        mTested = 0;
    }
    mLivelyTree.Build(mLively);
}

namespace
{

KORO_HOT_LOOP std::size_t GatherNear(const BoxTree& tree, const BallPath& path, std::vector<std::uint32_t>& found)
{
    return tree.Walk(path, [&](std::uint32_t slot) { found.push_back(slot); });
}

}  // namespace

bool ProjectileTargets::FindNear(const BallPath& path)
{
    mNear.clear();
    GatherNear(mRestingTree, path, mNear);
    if (!mNear.empty()) std::erase_if(mNear, [&](std::uint32_t slot) { return mIsLively[slot]; });
    mTested += GatherNear(mLivelyTree, path, mNear);
    return !mNear.empty();
}

std::optional<BallFlightHit> ProjectileTargets::FindFirstHit(const BallFlight& flight,
                                                             const std::function<bool(BodyId)>& mayHit) const
{
    std::optional<BallFlightHit> first;
    for (const std::uint32_t slot : mNear)
    {
        const RigidBody* body = mSimulation->bodies[slot].get();
        if (!body || !body->isEnabled || !mayHit(body->id)) continue;
        const std::optional<BallFlightHit> hit = SweepPast(*body, {*body, mNextStep}, flight);
        if (hit && (!first || std::pair(hit->time, hit->body.serial) < std::pair(first->time, first->body.serial)))
            first = hit;
    }
    return first;
}

const BodySettings& ProjectileTargets::GetSettings(BodyId id) const
{
    return mSimulation->Get(id).settings;
}

}  // namespace koro
