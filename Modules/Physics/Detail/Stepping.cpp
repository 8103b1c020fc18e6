#include <koro/Modules/Physics/Detail/BodySimulation.h>

namespace koro::bodies
{
namespace
{

btTransform Blend(const btTransform& from, const btTransform& to, float t)
{
    return MakeFrame(FromBullet(from.getOrigin().lerp(to.getOrigin(), t)),
                     Slerp(FromBullet(from.getRotation()), FromBullet(to.getRotation()), t));
}

}  // namespace

void BodySimulation::Step(float seconds)
{
    moved.clear();
    placed.swap(placedSince);
    placedSince.clear();
    mFreeSlots.insert(mFreeSlots.end(), mRetiredSlots.begin(), mRetiredSlots.end());
    mRetiredSlots.swap(mRetiringSlots);
    mRetiringSlots.clear();
    takenAlong.clear();
    fastestPace = 0;
    ++round;
    PairPlacedBodies();

    if (seconds > 0 && !mAwake.empty())
    {
        for (RigidBody* body : mAwake)
            if (!body->IsDynamic()) StartMover(*body, seconds);
        TakeSubsteps(seconds);
        for (std::size_t i = mAwake.size(); i-- > 0;)
            if (!mAwake[i]->IsDynamic()) FinishMover(*mAwake[i]);
    }
    for (RigidBody* body : mAwake) body->force = body->torque = {0, 0, 0};
    contacts.swap(mNextContacts);
    mNextContacts.clear();
    ++step;
}

void BodySimulation::PairPlacedBodies()
{
    // All are filed before any is paired, so that the pairs are the same whatever queries came between the moves.
    GetNeighbors();
    for (const BodyId id : mUnpaired)
        if (RigidBody* body = Find(id); body && std::exchange(body->needsPairs, false) && body->isEnabled)
            mNeighbors.FindPairs(*body);
    mUnpaired.clear();
}

/// Takes a static or kinematic body back to where it was, with the velocity that brings it to where it has been put.
void BodySimulation::StartMover(RigidBody& body, float seconds)
{
    const bool isDriven = body.drive != Vector3::Zero() || body.angularDrive != Vector3::Zero();
    if (isDriven)
    {
        Transform goal = body.goal;
        goal.position += body.drive * seconds;
        goal.rotation = TurnBy(goal.rotation, body.angularDrive * seconds);
        if (std::exchange(body.movedStep, step) != step) body.previous = body.GetFrame();
        body.goal = goal;
        sceneryMovedStep = step;
        moved.push_back(body.id);
        changed.Add(body.id.slot);
    }
    const btTransform goal = body.ToFrame(body.goal);
    const btTransform start = body.movedStep == step ? body.previous : goal;
    body.isUnderway = !(start == goal);
    body.velocity = (goal.getOrigin() - start.getOrigin()) / seconds;
    body.spin = ToBullet(GetTurn(start, goal) / seconds);
    const float lastPace = std::exchange(body.pace, body.velocity.length() + body.GetSwing(FromBullet(body.spin)));
    if (isDriven || body.pace < 4 * lastPace) fastestPace = Max(fastestPace, body.pace);
    if (!body.isUnderway) return;
    body.pose = start;
    Box swept = body.FindBounds(goal);
    swept.Include(body.bounds = body.FindBounds(start));
    mNeighbors.Place(body, swept);
}

void BodySimulation::FinishMover(RigidBody& body)
{
    // One that moved stays awake for another step, which takes away its velocity.
    if (!std::exchange(body.isUnderway, false)) return Sleep(body);
    for (std::size_t i = body.pairs.size(); i-- > 0;)
        if (body.pairs[i]->isTrigger) UpdatePair(*body.pairs[i], 0);
}

void BodySimulation::Substep(float seconds, float fractionDone)
{
    ++mSubstep;
    mVisited.clear();
    mIslandEnds.clear();
    // NOLINTBEGIN(modernize-loop-convert): the list grows as bodies are woken
    for (std::size_t i = 0; i < mAwake.size(); ++i)
        if (!mAwake[i]->IsDynamic())
            VisitMover(*mAwake[i], seconds, fractionDone);
        else if (mAwake[i]->visitedSubstep != mSubstep)
            SolveIsland(*mAwake[i], seconds);

    for (RigidBody* body : mAwake) PlanPath(*body, seconds);
    for (RigidBody* body : mVisited)
        if (body->isFast || body->isInScenery) StopFastBody(*body);
    for (RigidBody* body : mVisited) CutShort(*body, seconds);
    for (std::size_t i = 0; i < mAwake.size(); ++i)
        if (mAwake[i]->isUnderway) PushAhead(*mAwake[i], seconds);
    // NOLINTEND(modernize-loop-convert)
    for (RigidBody* body : mAwake)
        if (body->isFast) SweepTriggers(*body);
    for (RigidBody* body : mAwake) Advance(*body, seconds);

    for (Pair* pair : mStruck)
    {
        mContactFinder.Update(*pair, 0);
        mSolver.Strike(pair->first->IsDynamic() ? *pair->first : *pair->second, *pair, seconds);
        ReportImpact(*pair);
    }
    mStruck.clear();
    SleepStillIslands();
}

/// Gives a static or kinematic body its path, and wakes what it runs into. Those bodies' islands then take the
/// contacts.
void BodySimulation::VisitMover(RigidBody& body, float seconds, float fractionDone)
{
    body.next = body.GetFrame();
    body.turn = {};
    if (body.isUnderway)
    {
        body.next = body.ToFrame(body.goal);
        if (fractionDone < 1) body.next = Blend(body.previous, body.next, fractionDone);
        body.turn = FromBullet(body.spin) * seconds;
        WakeNeighbors(body);
    }
    for (std::size_t i = body.pairs.size(); i-- > 0;)
    {
        Pair& pair = *body.pairs[i];
        RigidBody& other = pair.GetOther(body);
        if (other.IsDynamic() && other.IsAwake()) continue;
        if (!UpdatePair(pair, seconds) || pair.isTrigger) continue;
        if (body.movedStep == step) Wake(other);
    }
}

void BodySimulation::NoteMove(RigidBody& body)
{
    if (std::exchange(body.reportedStep, step) == step) return;
    moved.push_back(body.id);
    changed.Add(body.id.slot);
    if (std::exchange(body.movedStep, step) != step) body.previous = body.GetFrame();
}

/// Pairs the body with all that it may meet on its way to `next`, and just after.
void BodySimulation::PlanPath(RigidBody& body, float seconds)
{
    const Vector3 start = FromBullet(body.GetFrame().getOrigin()), end = FromBullet(body.next.getOrigin());
    const float safe = body.GetSafeTravel();
    body.clearFraction = 1;
    body.isFast = Distance(start, end) + body.GetSwing(body.turn) > safe;

    Box swept = body.FindBounds(body.next);
    const Box before = std::exchange(body.bounds, swept);
    const Vector3 ahead = MoveTowards({}, FromBullet(body.velocity) * seconds, safe);
    swept.Include(Box{swept.lower + ahead, swept.upper + ahead});
    if (body.isFast || body.isUnderway)
    {
        swept.Include(before);
        // A corner's arc bulges out from between its two ends.
        const float bulge =
            body.shape->IsBall() ? 0 : Min(LengthSquared(body.turn) / 8, 2.0f) * body.shape->outerRadius;
        swept = {swept.lower - Vector3::One() * bulge, swept.upper + Vector3::One() * bulge};
    }
    mNeighbors.Place(body, swept, body.isFast ? end - start : (end - start) * 3);
}

void BodySimulation::Advance(RigidBody& body, float seconds)
{
    if (body.clearFraction < 1)
    {
        body.bounds = body.FindBounds(body.next);
        mNeighbors.Place(body, body.bounds);
    }
    // After a blow it has turned about one axis and spins about another, which may now be harder to spin about.
    const float before = body.canWobble && body.isTouching ? body.MeasureSpin(body.spin) : 0;
    body.pose = body.next;
    if (const float after = before > 0 && body.IsDynamic() ? body.MeasureSpin(body.spin) : 0; after > before)
        body.spin *= std::sqrt(before / after);
    if (body.IsDynamic()) WatchRest(body, seconds);
}

}  // namespace koro::bodies
