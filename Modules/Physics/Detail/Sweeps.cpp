// Keeps fast bodies from passing through things between one substep and the next, by their travel or by their spin.
#include <koro/Modules/Physics/Detail/BodySimulation.h>

#include <koro/Modules/Physics/Detail/Fence.h>

#include <algorithm>
#include <tuple>

namespace koro::bodies
{
namespace
{

/// Where a body is at each fraction of the running substep.
struct Path
{
    explicit Path(const RigidBody& body) : start(body.GetFrame())
    {
        if (!body.IsAwake()) return;
        travel = FromBullet(body.next.getOrigin() - start.getOrigin());
        if (!body.shape->IsBall()) turn = body.turn;
    }

    bool IsStill() const { return travel == Vector3::Zero() && turn == Vector3::Zero(); }
    btTransform At(float t) const
    {
        const btVector3 origin = start.getOrigin() + ToBullet(travel * t);
        if (turn == Vector3::Zero()) return btTransform(start.getBasis(), origin);
        if (!rotation) rotation = FromBullet(start.getRotation());
        return btTransform(ToBullet(TurnBy(*rotation, turn * t)), origin);
    }

    const btTransform& start;
    /// Found on first use, as most paths turn out too short to be followed.
    mutable std::optional<Quaternion> rotation;
    Vector3 travel;
    Vector3 turn;
};

/// One body's path as another sees it, as if that one stayed where it starts.
class Passage
{
public:
    Passage(const RigidBody& body, const RigidBody& target) : mBody(body), mTarget(target), mOwn(body), mOther(target)
    {
    }

    bool IsFast() const { return IsFast(mBody.GetSafeTravel()); }
    bool IsFast(float safe) const
    {
        const Vector3 arm = FromBullet(mOwn.start.getOrigin() - mOther.start.getOrigin());
        const float travel = Length(mOwn.travel - mOther.travel - Cross(mOther.turn, arm));
        return travel + mBody.GetSwing(mOwn.turn - mOther.turn) > safe;
    }

    btTransform At(float t) const
    {
        return mOther.IsStill() ? mOwn.At(t) : mOther.start * mOther.At(t).inverseTimes(mOwn.At(t));
    }

    /// When, before `limit`, it gets deeper into the target than `sunk` and `allowance` together.
    std::optional<Landing> FindImpact(double sunk, double allowance, float limit) const
    {
        // In a quarter of a radian, no corner strays far from a straight line.
        const float radians = (Length(mOwn.turn) + Length(mOther.turn)) * limit;
        const int count = static_cast<int>(Clamp(std::ceil(radians * 4), 1.0f, 64.0f));
        std::optional<Landing> first;
        for (int i = 0; i < count && !first; ++i)
        {
            const float from = limit * static_cast<float>(i) / static_cast<float>(count);
            const float to = limit * static_cast<float>(i + 1) / static_cast<float>(count);
            const btTransform before = At(from), after = At(to);
            for (const Convex& local : mBody.shape->pieces)
            {
                const Convex start = local.Placed(before), end = local.Placed(after);
                const Vector3 motion = (end.origin - start.origin).ToVector3();
                Box region = start.FindBounds();
                const Box last = end.FindBounds();
                region.Include(Box{last.lower - motion, last.upper - motion});
                Fence fence;
                Convex farthest = end;  // that it can get, for all that has been met so far
                mTarget.shape->VisitNear(mOther.start, region, motion, [&](const Convex& target) {
                    if (target.IsTriangle() && fence.RulesOut(target)) return;
                    const auto [t, gap] = Approach(local, start, end, target, from, to, -sunk - allowance, allowance);
                    if (t <= double{to} && (!first || t < first->fraction))
                    {
                        first = {t, gap};
                        farthest = local.Placed(At(static_cast<float>(t)));
                    }
                    if (!target.IsTriangle()) return;
                    const double lowest = Min(start.MeasureLowest(gap.normal), farthest.MeasureLowest(gap.normal));
                    fence.Add(target, gap.normal, lowest + sunk + allowance);
                });
            }
        }
        return first;
    }

    /// The same for the ball at the heart of each piece, in a straight line. It counts from the very start.
    std::optional<Landing> FindHeartImpact(float limit) const
    {
        std::optional<Landing> first;
        const Vector3 travel = mOther.IsStill() ? mOwn.travel : FromBullet(At(1).getOrigin() - mOwn.start.getOrigin());
        for (const Convex& local : mBody.shape->pieces)
        {
            const Convex heart{.radius = mBody.shape->innerRadius / 2, .origin = local.Placed(mOwn.start).origin};
            mTarget.shape->VisitNear(mOther.start, heart.FindBounds(), travel, [&](const Convex& target) {
                if (const auto landing = FindLanding(heart, travel, target, first ? first->fraction : double{limit}))
                    first = landing;
            });
        }
        return first;
    }

private:
    /// Nothing can be deeper in the target than it is past the plane that parts them. So the piece goes on until it is
    /// too far past that plane, a new plane is found there, and so on. If it never lands, the fraction is
    /// infinite and the gap is that of the last plane.
    Landing Approach(const Convex& local, Convex piece, const Convex& end, const Convex& target, float from, float to,
                     double floor, double allowance) const
    {
        Gap gap;
        for (int round = 0; round < 24; ++round)
        {
            gap = FindGap(piece, target);
            if (from == 0 && round == 0) floor = Min(floor, gap.distance - allowance);
            if (gap.distance < floor + allowance / 4) break;
            const double plane = target.GetSupport(gap.normal).Dot(gap.normal) + target.radius + piece.radius + floor;
            const auto measure = [&](const Convex& at) { return at.GetSupport(-gap.normal).Dot(gap.normal) - plane; };
            double above = measure(piece), below = measure(end);
            if (below > 0) return {kInfinity, gap};

            float beyond = to;
            for (int cut = 0; cut < 16 && above > allowance / 8; ++cut)
            {
                const double share = cut % 2 == 0 ? (above - allowance / 16) / (above - below) : 0.5;
                const float t = from + (beyond - from) * static_cast<float>(share);
                const Convex tried = local.Placed(At(t));
                if (const double height = measure(tried); height < 0)
                    std::tie(beyond, below) = std::pair(t, height);
                else
                    std::tie(from, above, piece) = std::tuple(t, height, tried);
            }
        }
        return {from, gap};
    }

    const RigidBody& mBody;
    const RigidBody& mTarget;
    Path mOwn;
    Path mOther;
};

/// It is let a little way in, so that the next substep has a contact to stop it or bounce it. What it touches already
/// has contacts, and is given more room.
std::optional<Landing> FindBlow(const Passage& passage, const RigidBody& body, const Pair& pair, float limit)
{
    float sunk = 0;
    for (const Pair* each : body.pairs)
        for (const ContactPoint& point : each->points) sunk = Max(sunk, -point.distance);
    const float inner = body.shape->innerRadius;
    return passage.FindImpact(Min(sunk, inner / 2), inner * (pair.isTouching ? 0.25f : 0.05f), limit);
}

}  // namespace

/// A body that touches a wall can still be pressed through it. The ball at its heart cannot.
void BodySimulation::StopAtStillBody(RigidBody& body, Pair& pair)
{
    const RigidBody& other = pair.GetOther(body);
    const Passage passage(body, other);
    const bool isFast = passage.IsFast();
    if (!isFast && !pair.IsDeep(body)) return;
    if (const auto landing = isFast ? FindBlow(passage, body, pair, body.clearFraction) : std::nullopt)
    {
        body.clearFraction = static_cast<float>(landing->fraction);
        pair.isTouching = true;
    }
    const auto landing = pair.isTouching ? passage.FindHeartImpact(body.clearFraction) : std::nullopt;
    if (!landing) return;
    body.clearFraction = static_cast<float>(landing->fraction);
    if (landing->fraction > 0) return;
    const btVector3 normal = ToBullet(landing->gap.normal.ToVector3()), velocity = body.velocity;
    body.velocity = velocity - normal * body.freeToMove * Min(velocity.dot(normal), 0.0f);
}

void BodySimulation::StopFastBody(RigidBody& body)
{
    for (Pair* pair : body.pairs)
    {
        RigidBody& other = pair->GetOther(body);
        if (pair->isTrigger || other.IsSweeping() || !(body.isFast || pair->IsDeep(body))) continue;
        if (!other.IsDynamic()) StopAtStillBody(body, *pair);
        if (!other.IsDynamic() || !body.isFast || (other.IsAwake() && other.isFast && &other == pair->first)) continue;

        const bool isSmaller = body.shape->outerRadius <= other.shape->outerRadius;
        const RigidBody& small = isSmaller ? body : other;
        const Passage passage(small, pair->GetOther(small));
        const float thinnest = Min(body.GetSafeTravel(), other.GetSafeTravel());
        if (!passage.IsFast(thinnest)) continue;
        const auto landing = FindBlow(passage, small, *pair, 1);
        if (!landing) continue;
        pair->isTouching = true;
        for (RigidBody* each : {&body, &other})
            each->clearFraction = Min(each->clearFraction, static_cast<float>(landing->fraction));
    }
}

/// Ends the body's path at `clearFraction`. It keeps its velocity, less what gravity gave it for the rest of the way.
void BodySimulation::CutShort(RigidBody& body, float seconds)
{
    const float fraction = body.clearFraction;
    if (fraction == 1) return;
    // One that cannot move at all may still turn about its heart, and so work itself free.
    if (fraction > 0 || body.shape->pieces.size() > 1)
    {
        body.turn *= fraction;
        body.next.setRotation(ToBullet(TurnBy(FromBullet(body.GetFrame().getRotation()), body.turn)));
    }
    body.next.setOrigin(body.GetFrame().getOrigin().lerp(body.next.getOrigin(), fraction));
    if (body.isTouching) return;
    const btVector3 unspent = ToBullet(gravity * (body.settings.gravityScale * seconds * (1 - fraction)));
    body.velocity -= unspent * body.freeToMove;
}

/// Nothing stops a body that the game moves. So what it would pass through is taken along from where they meet.
void BodySimulation::PushAhead(RigidBody& mover, float seconds)
{
    for (Pair* pair : mover.pairs)
    {
        RigidBody& body = pair->GetOther(mover);
        if (pair->isTrigger) continue;
        const Passage passage(body, mover);
        const bool isFast = passage.IsFast();
        const auto getFraction = [](const std::optional<Landing>& landing) {
            return landing ? static_cast<float>(landing->fraction) : kInfinity;
        };
        float fraction = isFast ? getFraction(FindBlow(passage, body, *pair, 1)) : kInfinity;
        // Bodies that it has swept into one another could press each other through it, a little in each substep.
        if (pair->isTouching && (isFast || pair->IsDeep(body)))
            fraction = Min(fraction, getFraction(passage.FindHeartImpact(1)));
        if (fraction == kInfinity) continue;

        const btTransform met = passage.At(fraction);
        const btVector3 start = body.GetFrame().getOrigin();
        const btVector3 end = mover.next * mover.GetFrame().invXform(met.getOrigin());
        if (!body.IsAwake()) body.next = body.GetFrame(), body.turn = {};
        if (body.TurnsFreely() && !body.shape->IsBall())
        {
            body.next = mover.next * mover.GetFrame().inverseTimes(met);
            body.turn = GetTurn(body.GetFrame(), body.next);
        }
        body.next.setOrigin(start + (end - start) * body.freeToMove);
        ListAsAwake(body);
        Wake(body);
        NoteMove(body);
        pair->isTouching = body.isTouching = true;
        mStruck.push_back(pair);

        // Between a wall and the mover, the wall wins.
        PlanPath(body, seconds);
        for (Pair* other : body.pairs)
            if (const RigidBody& wall = other->GetOther(body);
                !other->isTrigger && !wall.IsDynamic() && !wall.IsSweeping())
                StopAtStillBody(body, *other);
        CutShort(body, seconds);
    }
}

void BodySimulation::SweepTriggers(RigidBody& body)
{
    for (Pair* pair : body.pairs)
    {
        if (!pair->isTrigger || pair->isReported || !pair->IsHeard()) continue;
        const Passage passage(body, pair->GetOther(body));
        const float allowance = 0.01f * Min(body.shape->innerRadius, pair->GetOther(body).shape->innerRadius);
        const auto landing = passage.IsFast() ? passage.FindImpact(0, allowance, 1) : std::nullopt;
        if (!landing || landing->gap.distance > 0) continue;
        const Vector3 normal = landing->gap.normal.ToVector3();
        Report(*pair, true, landing->gap.point.ToVector3(), pair->first == &body ? normal : -normal);
    }
}

}  // namespace koro::bodies
