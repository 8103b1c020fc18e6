#include <koro/Modules/Physics/Detail/Solver.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

#include <algorithm>

namespace koro::bodies
{
namespace
{

void MoveBy(SolverBody& body, const Motion& shift)
{
    body.shift = body.shift + shift;
    if (body.isJointed) body.rotation = TurnBy(body.rotation, FromLanes(shift.angular));
}

void WriteVelocity(RigidBody& body, const Motion& velocity)
{
    body.velocity = ToBullet(FromLanes(velocity.linear));
    body.spin = ToBullet(FromLanes(velocity.angular));
}

}  // namespace

template <class Visit>
void Solver::VisitPoints(Visit visit)
{
    for (const Contact& contact : mContacts)
        for (std::size_t i = contact.begin; i < contact.end; ++i)
            visit(mPoints[i], mBodies[contact.first], mBodies[contact.second], contact);
}

void Solver::Solve(const Island& island, const Vector3& gravity, float seconds)
{
    Load(island, gravity, seconds);
    // Only a motor, or a body that the game moves, can put energy in unseen.
    const bool isClosed = std::ranges::none_of(island.joints, &Joint::IsDriven) &&
                          std::all_of(mBodies.begin() + static_cast<std::ptrdiff_t>(mStillIndex), mBodies.end(),
                                      [](const SolverBody& body) { return body.velocity.Dot(body.velocity) == 0; });
    const auto energy = mCanBounce && isClosed ? std::optional(MeasureEnergy(island)) : std::nullopt;

    for (int i = 0; i < island.slices; ++i) Slice();
    for (const JointRows& joint : mJoints) joint.Store();
    for (const Point& point : mPoints)
    {
        point.source->force = point.impulse / mSliceSeconds;
        point.source->friction = FromLanes(point.across[0].direction * point.acrossImpulses[0] +
                                           point.across[1].direction * point.acrossImpulses[1]) /
                                 mSliceSeconds;
    }
    SeparateOverlaps();
    // Nothing bounces at a speed that it gains in a few substeps, or it would never settle.
    FinishImpacts(island, Max(3 * Length(gravity) * seconds, 0.02f), energy);

    for (RigidBody* body : island.bodies)
    {
        const SolverBody& solved = mBodies[body->solverIndex];
        WriteVelocity(*body, solved.velocity);
        body->turn = FromLanes(solved.shift.angular);
        body->next = MakeFrame(solved.start + FromLanes(solved.shift.linear),
                               solved.isJointed ? solved.rotation : TurnBy(solved.rotation, body->turn));
    }
}

void Solver::Strike(RigidBody& body, Pair& pair, float seconds)
{
    RigidBody* const bodies[] = {&body};
    Pair* const pairs[] = {&pair};
    const Island island{bodies, pairs, {}};
    for (ContactPoint& point : pair.points) point.force = 0, point.friction = {};
    Load(island, {}, seconds);
    for (Point& point : mPoints) point.source->impulse = point.source->distance <= 0 ? 1e-30f : 0;  // it has arrived
    FinishImpacts(island, 0, std::nullopt);
    WriteVelocity(body, mBodies[0].velocity);
}

void Solver::Slice()
{
    for (SolverBody& body : mBodies) body.velocity = body.velocity + body.acceleration * mSliceSeconds;
    if (!mPoints.empty() || !mJoints.empty())
    {
        for (JointRows& joint : mJoints) joint.Build(mBodies[joint.first], mBodies[joint.second]);
        WarmStart();
        Iterate(mStillIndex <= 2 ? 2 * kPasses : kPasses);
        for (const Point& point : mPoints) point.source->impulse += point.impulse;
    }
    for (SolverBody& body : mBodies)
    {
        MoveBy(body, body.velocity * mSliceSeconds);
        body.sum = {};
    }
    if (mJoints.empty()) return;
    for (int pass = 0; pass < 3; ++pass)
        for (const JointRows& joint : mJoints) joint.Correct(mBodies[joint.first], mBodies[joint.second], 0.5f);
    for (SolverBody& body : mBodies) MoveBy(body, std::exchange(body.sum, {}));
}

/// Begins with the impulses of the slice before, which for bodies at rest are the answer already. After a blow or a
/// change of time scale they are far too large. So they are scaled down until they take energy out, as every pass after
/// them does: the energy is a parabola in that scale, with the slope and the curvature that are summed here.
void Solver::WarmStart()
{
    for (Contact& contact : mContacts) contact.rollingImpulse = Float4{};
    float slope = 0, curvature = 0;
    VisitPoints([&](Point& point, SolverBody& a, SolverBody& b, const Contact&) {
        point.slack = Max(point.source->distance + point.normal.Measure(a.shift, b.shift), 0.0f) / mSliceSeconds;
        if (point.impulse == 0) return;
        slope += point.impulse * point.slack;
        point.normal.AddToSums(point.impulse, a, b);
        for (int i = 0; i < 2; ++i) point.across[i].AddToSums(point.acrossImpulses[i], a, b);
    });
    for (const JointRows& joint : mJoints) slope += joint.AddToSums(mBodies[joint.first], mBodies[joint.second]);
    for (SolverBody& body : mBodies)
    {
        const Motion change = body.GetVelocityFrom(body.sum);
        slope += body.sum.Dot(body.velocity);
        curvature += body.sum.Dot(change);
        body.sum = change;
    }

    const float scale = -1.5f * slope >= curvature ? 1 : curvature > 0 ? Max(-1.5f * slope / curvature, 0.0f) : 0;
    for (SolverBody& body : mBodies) body.velocity = body.velocity + body.sum * scale;
    if (scale == 1) return;
    for (JointRows& joint : mJoints) joint.ScaleImpulses(scale);
    for (Point& point : mPoints)
        for (float* impulse : {&point.impulse, &point.acrossImpulses[0], &point.acrossImpulses[1]}) *impulse *= scale;
}

KORO_HOT_LOOP void Solver::Iterate(int passes)
{
    for (int pass = 0; pass < passes; ++pass)
    {
        float largest = 0;
        for (JointRows& joint : mJoints)
            largest = Max(largest, joint.Solve(mBodies[joint.first], mBodies[joint.second]));
        for (Contact& contact : mContacts) largest = Max(largest, SolveContact(contact));
        if (largest <= mTolerance) return;
    }
}

/// Returns the largest change that it made to a velocity.
float Solver::SolveContact(Contact& contact)
{
    SolverBody &a = mBodies[contact.first], &b = mBodies[contact.second];
    Motion first = a.velocity, second = b.velocity;  // copies, which can stay in registers
    const std::span points(mPoints.data() + contact.begin, contact.end - contact.begin);
    float largest = 0, pressed = 0;
    for (Point& point : points)
    {
        const float lack = -point.normal.Measure(first, second) - point.slack;
        if (point.impulse == 0 && lack <= 0) continue;
        const float total = Max(point.impulse + lack * point.mass, 0.0f);
        point.normal.Apply(total - std::exchange(point.impulse, total), a, b, first, second);
        largest = Max(largest, std::abs(lack));
        pressed += total;
    }
    if (contact.rollingArm > 0)
    {
        Float4 total = contact.rollingImpulse - (first.angular - second.angular) * contact.rollingMass;
        const float most = contact.rollingArm * pressed, square = detail::Sum(total * total)[0];
        if (square > most * most) total = total * (most / std::sqrt(square));
        const Float4 change = total - std::exchange(contact.rollingImpulse, total);
        first.angular = first.angular + a.GetSpinFrom(change);
        second.angular = second.angular - b.GetSpinFrom(change);
    }
    for (Point& point : points)
    {
        float(&impulses)[2] = point.acrossImpulses;
        const float most = contact.friction * point.impulse;
        if (most == 0 && impulses[0] == 0 && impulses[1] == 0) continue;
        float u = impulses[0] - point.across[0].Measure(first, second) * point.acrossMass;
        float v = impulses[1] - point.across[1].Measure(first, second) * point.acrossMass;
        if (const float square = u * u + v * v; square > most * most)
        {
            const float share = most / std::sqrt(square);
            u *= share;
            v *= share;
        }
        const float alongU = u - std::exchange(impulses[0], u), alongV = v - std::exchange(impulses[1], v);
        point.across[0].Apply(alongU, a, b, first, second);
        point.across[1].Apply(alongV, a, b, first, second);
        if (std::abs(alongU) + std::abs(alongV) > mTolerance * point.acrossMass) largest = kInfinity;
    }
    a.velocity = first;
    b.velocity = second;
    return largest;
}

/// Moves bodies some of the way out of each other, which gives them no speed.
void Solver::SeparateOverlaps()
{
    bool isNeeded = false;
    VisitPoints([&](Point& point, const SolverBody& a, const SolverBody& b, const Contact& contact) {
        const float distance = point.source->distance + point.normal.Measure(a.shift, b.shift);
        point.slack = distance < -contact.slop ? 0.5f * (distance + contact.slop) : Max(distance, 0.0f);
        isNeeded = isNeeded || distance < -1.5f * contact.slop;
    });
    if (!isNeeded) return;

    mPushes.assign(mPoints.size(), 0);
    for (int pass = 0; pass < 4; ++pass)
    {
        for (const JointRows& joint : mJoints) joint.Correct(mBodies[joint.first], mBodies[joint.second], 0);
        float* push = mPushes.data();
        VisitPoints([&](const Point& point, SolverBody& a, SolverBody& b, const Contact&) {
            const float change = Max((-point.normal.Measure(a.sum, b.sum) - point.slack) * point.mass, -*push);
            *push++ += change;
            if (change != 0) point.normal.Apply(change, a, b, a.sum, b.sum);
        });
    }
    for (SolverBody& body : mBodies) MoveBy(body, body.sum);
}

/// A body that reached another in this substep was only slowed enough to end at its surface. Here it stops or bounces.
void Solver::FinishImpacts(const Island& island, float leastSpeed, std::optional<float> mostEnergy)
{
    bool hasImpact = false;
    VisitPoints([&](Point& point, const SolverBody& a, const SolverBody& b, const Contact& contact) {
        point.slack = Max(point.source->distance + point.normal.Measure(a.shift, b.shift), 0.0f) / mSliceSeconds;
        if (point.source->impulse == 0 || point.approach <= leastSpeed) return;
        hasImpact = true;
        if (contact.bounce == 0) return;
        // The speed at the surface, after falling through the gap.
        const float pull = -point.normal.Measure(a.acceleration, b.acceleration);
        const float square = point.approach * point.approach + 2 * pull * point.source->distance;
        point.slack = -contact.bounce * std::sqrt(Max(square, 0.0f));
    });
    if (!hasImpact) return;

    const float unbounced = mostEnergy ? MeasureEnergy(island) : 0;
    mUnbounced.clear();
    if (mostEnergy)
        for (const SolverBody& body : mBodies) mUnbounced.push_back(body.velocity);
    for (const Point& point : mPoints) point.source->impulse -= point.impulse;
    Iterate(mStillIndex <= 2 ? 2 * kPasses : mCanBounce ? kPasses : 2);
    for (const Point& point : mPoints) point.source->impulse = Max(point.source->impulse + point.impulse, 0.0f);
    if (!mostEnergy) return;

    // Bounces at several points, or with friction, can ask for more energy than there is. Those are scaled down.
    const float bounced = MeasureEnergy(island);
    if (bounced <= Max(*mostEnergy, unbounced)) return;
    const float share = Max(*mostEnergy - unbounced, 0.0f) / (bounced - unbounced);
    for (std::size_t i = 0; i < mBodies.size(); ++i)
        mBodies[i].velocity = mUnbounced[i] * (1 - share) + mBodies[i].velocity * share;
}

/// Of motion, less the work that gravity and the game's forces have done in this solve.
float Solver::MeasureEnergy(const Island& island) const
{
    float energy = 0;
    for (const RigidBody* body : island.bodies)
    {
        const SolverBody& solved = mBodies[body->solverIndex];
        const Vector3 velocity = FromLanes(solved.velocity.linear);
        const float spinning = body->MeasureSpin(ToBullet(FromLanes(solved.velocity.angular)));
        const float work = Dot(FromLanes(solved.acceleration.linear), FromLanes(solved.shift.linear));
        energy += body->settings.mass * ((LengthSquared(velocity) + spinning) / 2 - work) -
                  Dot(FromBullet(body->torque), FromLanes(solved.shift.angular));
    }
    return energy;
}

}  // namespace koro::bodies
