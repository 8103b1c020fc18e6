// Gathering the bodies that must be solved together, and putting them to sleep together.
#include <koro/Modules/Physics/Detail/BodySimulation.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

#include <algorithm>

namespace koro::bodies
{
namespace
{

constexpr float kSecondsBeforeSleep = 0.5f;

/// Adds each body that presses on it or is joined to it, and null for a joint to the world.
void ListHolders(RigidBody& body, std::vector<RigidBody*>& holders)
{
    body.firstHolder = static_cast<std::uint32_t>(holders.size());
    for (const Pair* pair : body.pairs)
        if (!pair->points.empty()) holders.push_back(&pair->GetOther(body));
    for (const Joint* joint : body.joints)
        if (joint->IsActive()) holders.push_back(joint->GetOther(body));
    body.holderCount = static_cast<std::uint32_t>(holders.size()) - body.firstHolder;
}

/// A body that spins about no axis of its own wobbles. This is one step of Newton's method on Euler's equations.
btVector3 Wobble(const RigidBody& body, float seconds)
{
    const btMatrix3x3 axes = body.GetInertiaAxes();
    const Vector3& inertia = body.shape->inertia;
    const btVector3 spin = body.spin * axes;
    const btVector3 k =
        btVector3(inertia.y - inertia.z, inertia.z - inertia.x, inertia.x - inertia.y) / ToBullet(inertia) * seconds;
    const float x = spin.x(), y = spin.y(), z = spin.z();
    const btMatrix3x3 slope(1, -k.x() * z, -k.x() * y, -k.y() * z, 1, -k.y() * x, -k.z() * y, -k.z() * x, 1);
    if (slope.determinant() < 0.1f) return body.spin;  // too fast for one step to follow
    const btVector3 wobbled = spin + slope.solve33(k * btVector3(y * z, z * x, x * y));
    const float before = ToBullet(inertia).dot(spin * spin), after = ToBullet(inertia).dot(wobbled * wobbled);
    return axes * (after > before ? wobbled * std::sqrt(before / after) : wobbled);
}

void ApplyDrag(RigidBody& body, float seconds)
{
    if (body.canWobble && body.spin.length2() > 1e-3f) body.spin = Wobble(body, seconds);
    body.spin /= 1 + body.settings.angularDamping * seconds;
    body.velocity /= 1 + body.settings.damping * seconds;
}

/// The solver leaves a tall stack slightly springy, and nothing else would end its sway. Only slow motion relative to
/// the stack's foot is damped, so it still slides, rides and topples.
void DampSway(const Island& island, float gravity, float seconds)
{
    btVector3 foot{0, 0, 0};
    float feet = 0;
    for (const RigidBody* body : island.bodies)
        if (body->level == 1) foot += body->velocity, ++feet;
    for (RigidBody* body : island.bodies)
    {
        const float radius = body->shape->outerRadius;
        const btVector3 sway = body->velocity - foot / feet;
        if (body->level == 1 || !body->joints.empty() || sway.length2() > 0.01f * gravity * radius) continue;
        const float rate = 2 * std::sqrt(gravity / (static_cast<float>(island.depth) * radius));
        body->velocity -= sway * body->freeToMove * Min(rate * seconds, 0.5f);
    }
}

}  // namespace

void BodySimulation::SolveIsland(RigidBody& seed, float seconds)
{
    const std::size_t begin = mVisited.size();
    mIslandPairs.clear();
    mIslandJoints.clear();
    mHolders.clear();
    Join(seed);
    for (std::size_t next = begin; next < mVisited.size(); ++next)
    {
        RigidBody& body = *mVisited[next];
        // A heap does not fit in the cache, and each body's pairs lie all over it.
        if (next + 2 < mVisited.size())
        {
            for (const Pair* pair : mVisited[next + 2]->pairs) detail::Prefetch(pair);
            for (const Pair* pair : mVisited[next + 1]->pairs)
            {
                detail::Prefetch(&pair->GetOther(*mVisited[next + 1]));
                detail::Prefetch(pair->points.data());
            }
        }
        VisitPairs(body, seconds);
        ListHolders(body, mHolders);
        for (Joint* joint : body.joints)
        {
            if (std::exchange(joint->visitedSubstep, mSubstep) == mSubstep || !joint->IsActive()) continue;
            mIslandJoints.push_back(joint);
            if (RigidBody* other = joint->GetOther(body)) Join(*other);
            if (joint->IsDriven()) body.restSeconds = 0;
        }
    }
    mIslandEnds.push_back(mVisited.size());

    Island island{std::span(mVisited).subspan(begin), mIslandPairs, mIslandJoints};
    ChooseSlices(island, seconds);
    for (RigidBody* body : island.bodies) ApplyDrag(*body, seconds);
    if (island.depth >= 5) DampSway(island, Length(gravity), seconds);
    mSolver.Solve(island, gravity, seconds);
    for (Pair* pair : mIslandPairs) ReportImpact(*pair);
}

void BodySimulation::VisitPairs(RigidBody& body, float seconds)
{
    const std::size_t begin = mIslandPairs.size();
    for (std::size_t i = body.pairs.size(); i-- > 0;)  // backwards, as a pair that ends leaves the list
    {
        Pair& pair = *body.pairs[i];
        if (std::exchange(pair.visitedSubstep, mSubstep) == mSubstep) continue;
        if (UpdatePair(pair, seconds) && !pair.isTrigger) mIslandPairs.push_back(&pair);
    }
    const std::span found = std::span(mIslandPairs).subspan(begin);
    mContactFinder.SmoothSeams(body, found, seconds);
    for (Pair* pair : found)
    {
        Join(pair->GetOther(body));
        body.isTouching = true;
        if (pair->GetOther(body).IsDynamic())
            pair->GetOther(body).isTouching = true;
        else if (pair->IsDeep(body))
            body.isInScenery = true;
    }
}

void BodySimulation::Join(RigidBody& body)
{
    if (!body.IsDynamic() || std::exchange(body.visitedSubstep, mSubstep) == mSubstep) return;
    if (body.isSetAside) ListAsAwake(body);
    if (!body.IsAwake()) Wake(body);
    body.isTouching = body.isInScenery = false;
    mVisited.push_back(&body);
    NoteMove(body);
}

/// The solver's passes leave an island springy, and a springy column buckles under its own weight. So the higher the
/// island, and the more that its small bodies bear, the more slices it gets.
void BodySimulation::ChooseSlices(Island& island, float seconds)
{
    if (!island.joints.empty()) island.slices = 4;
    if (island.bodies.size() == 1) return;

    // Outwards from the ground, and then back again with the weights.
    mByLevel.clear();
    const auto getHolders = [&](const RigidBody& body) {
        return std::span(mHolders).subspan(body.firstHolder, body.holderCount);
    };
    for (RigidBody* body : island.bodies)
    {
        body->level = 0;
        body->load = body->settings.mass;
        for (const RigidBody* other : getHolders(*body)) body->level |= !other || !other->IsDynamic() ? 1 : 0;
        if (body->level == 1) mByLevel.push_back(body);
    }
    for (std::size_t i = 0; i < mByLevel.size(); ++i)  // NOLINT(modernize-loop-convert): it grows
        for (RigidBody* other : getHolders(*mByLevel[i]))
        {
            if (!other || !other->IsDynamic() || other->level > 0) continue;
            island.depth = other->level = mByLevel[i]->level + 1;
            mByLevel.push_back(other);
        }
    float heaviest = 0, mismatch = 0, burdenPerMetre = 0, burdenPerThickness = 0;
    for (std::size_t i = mByLevel.size(); i-- > 0;)
    {
        const RigidBody& body = *mByLevel[i];
        heaviest = Max(heaviest, body.settings.mass);
        mismatch = Max(mismatch, Min(heaviest, body.load) / body.settings.mass);
        burdenPerMetre = Max(burdenPerMetre, body.load / (body.settings.mass * body.shape->outerRadius));
        burdenPerThickness = Max(burdenPerThickness, body.load / (body.settings.mass * body.shape->innerRadius));
        if (body.level == 1) continue;
        const auto isBelow = [&](const RigidBody* other) {
            return other && other->IsDynamic() && other->level < body.level;
        };
        const auto bearers = static_cast<float>(std::ranges::count_if(getHolders(body), isBelow));
        for (RigidBody* other : getHolders(body))
            if (isBelow(other)) other->load += body.load / bearers;
    }

    // Greenhill's limit for a column, with a sixfold margin. The second bound keeps a light body from being crushed,
    // and the third keeps cards from sinking through each other.
    const auto depth = static_cast<float>(island.depth);
    const float buckling = 4 * depth * depth * burdenPerMetre * Length(gravity) * seconds * seconds / Solver::kPasses;
    const float crushing = mismatch * (island.joints.empty() ? 0.5f : depth);
    const float sinking = 4 * burdenPerThickness * Length(gravity) * seconds * seconds;
    const float affordable = Clamp(4000 / static_cast<float>(island.bodies.size()), 2.0f, 32.0f);
    const float wanted = std::ceil(std::sqrt(Max(buckling, Max(crushing, sinking))));
    island.slices = Max(island.slices, static_cast<int>(Min(wanted, affordable)));
}

/// By how far it has moved, not by its speed: that suits every size, and a pile that only trembles counts as still.
void BodySimulation::WatchRest(RigidBody& body, float seconds) const
{
    // Under weak gravity a body that is out of balance starts to topple slowly, so less is allowed.
    const float radius = body.shape->outerRadius, pull = Length(gravity) * std::abs(body.settings.gravityScale);
    const bool isHeld = body.isTouching || !body.joints.empty();
    const float allowed = isHeld ? Min(0.015f * radius, Max(4e-4f * pull, 1.5e-4f)) : 1.5e-4f * Min(radius, 1.0f);
    const btTransform &now = body.GetFrame(), &then = body.restFrame;
    float turned = 0;
    for (int row = 0; row < 3; ++row) turned += now.getBasis()[row].distance2(then.getBasis()[row]);
    const float square = now.getOrigin().distance2(then.getOrigin()) + turned / 2 * radius * radius;
    body.restSeconds += seconds;
    if (square < allowed * allowed && body.clearFraction == 1) return;
    body.restFrame = now;
    body.restSeconds = 0;
}

void BodySimulation::SleepStillIslands()
{
    std::size_t begin = 0;
    for (const std::size_t end : mIslandEnds)
    {
        const std::span island(mVisited.data() + begin, end - begin);
        begin = end;
        if (std::ranges::any_of(island, [](auto* body) { return body->restSeconds < kSecondsBeforeSleep; })) continue;
        for (RigidBody* body : island)
        {
            body->velocity = {0, 0, 0};
            body->spin = {0, 0, 0};
            Sleep(*body);
        }
    }
}

}  // namespace koro::bodies
