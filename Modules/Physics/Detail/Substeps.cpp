// How finely each body's step is cut. A die needs four substeps and a crate needs one, so bodies that lie apart take
// the step in turns, the finest first. While one group has its turn, the others stand still as if asleep.
#include <koro/Modules/Physics/Detail/BodySimulation.h>

namespace koro::bodies
{
namespace
{

/// A body rests and tumbles well while it falls no more than 2% of its radius in a substep. Without that, a die has to
/// be simulated as if it were a crate, and falls as slowly as one.
int CountSubsteps(const RigidBody& body, float gravity, float seconds)
{
    const float radius = body.IsDynamic() ? body.shape->outerRadius : kInfinity;
    const float longest = Clamp(std::sqrt(0.02f * radius / Max(gravity, 1e-6f)), 1 / 480.0f, 1 / 60.0f);
    return static_cast<int>(Clamp(std::ceil(seconds / longest - 0.01f), 1.0f, 1000.0f));
}

}  // namespace

void BodySimulation::TakeSubsteps(float seconds)
{
    const float pull = Length(gravity);
    int fewest = std::numeric_limits<int>::max(), most = 0;
    for (RigidBody* body : mAwake)
    {
        body->substeps = CountSubsteps(*body, pull, seconds);
        fewest = Min(fewest, body->substeps);
        most = Max(most, body->substeps);
    }
    if (fewest == most) return TakeTurn(seconds, most);

    for (RigidBody* body : mAwake)
        if (body->substeps > fewest) PairAlongFlight(*body, seconds);
    SpreadSubsteps(fewest);
    SetAside(mWaiting);
    for (int count = most; count > 0;)
    {
        int nextCount = 0;
        for (RigidBody* body : mWaiting)
            if (body->substeps == count)
                ListAsAwake(*body);
            else
                nextCount = Max(nextCount, body->substeps);
        if (!mAwake.empty()) TakeTurn(seconds, count);
        for (RigidBody* body : mAwake) body->force = body->torque = {0, 0, 0};
        SetAside(mFinished);
        count = nextCount;
    }
    for (RigidBody* body : mFinished) ListAsAwake(*body);
    mWaiting.clear();
    mFinished.clear();
}

/// A fast body's box foresees only one substep, but a bullet must keep time with all that it can reach in the step.
void BodySimulation::PairAlongFlight(RigidBody& body, float seconds)
{
    const Vector3 flight = FromBullet(body.velocity) * seconds;
    if (Length(flight) <= body.GetSafeTravel()) return;
    mNeighbors.Place(body, {body.bounds.lower + Min(flight, {}), body.bounds.upper + Max(flight, {})});
}

/// Bodies that may meet in this step must keep time with each other. A pair's boxes leave room for the motion that is
/// foreseen. If two groups meet all the same, as after a ricochet, the body that is struck is brought into the running
/// turn, and misses what has passed of it.
void BodySimulation::SpreadSubsteps(int fewest)
{
    for (RigidBody* body : mAwake)
        if (body->substeps > fewest) mWaiting.push_back(body);
    while (!mWaiting.empty())
    {
        const RigidBody& body = *mWaiting.back();
        mWaiting.pop_back();
        const auto spreadTo = [&](RigidBody* other) {
            if (!other || !other->IsAwake() || other->substeps >= body.substeps) return;
            other->substeps = body.substeps;
            mWaiting.push_back(other);
        };
        for (const Pair* pair : body.pairs) spreadTo(&pair->GetOther(body));
        for (const Joint* joint : body.joints) spreadTo(joint->GetOther(body));
    }
}

void BodySimulation::SetAside(std::vector<RigidBody*>& list)
{
    for (RigidBody* body : mAwake)
    {
        body->awakeIndex = kAsleep;
        body->isSetAside = true;
    }
    list.insert(list.end(), mAwake.begin(), mAwake.end());
    mAwake.clear();
}

void BodySimulation::TakeTurn(float seconds, int substeps)
{
    const auto count = static_cast<float>(substeps);
    for (int done = 1; done <= substeps; ++done) Substep(seconds / count, static_cast<float>(done) / count);
}

}  // namespace koro::bodies
