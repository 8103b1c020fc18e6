// The way from an island's bodies and contacts into the solver's arrays.
#include <koro/Modules/Physics/Detail/Solver.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

namespace koro::bodies
{

btMatrix3x3 RigidBody::FindInverseInertia() const
{
    const btMatrix3x3 axes = GetInertiaAxes();
    if (TurnsFreely())
        return axes.scaled(ToBullet(Vector3::One() / (shape->inertia * settings.mass))).timesTranspose(axes);

    // The locked axes are cut out of the tensor before it is inverted, as whatever locks them takes their torque.
    const float unit = GetLargest(shape->inertia);
    btMatrix3x3 inertia = axes.scaled(ToBullet(shape->inertia / unit)).timesTranspose(axes);
    for (int axis = 0; axis < 3; ++axis)
    {
        inertia[axis] *= freeToTurn * freeToTurn[axis];
        inertia[axis][axis] += 1 - freeToTurn[axis];
    }
    return inertia.inverse().scaled(freeToTurn / (unit * settings.mass));
}

namespace
{

/// The torque that resists its rolling, for each newton with which it is pressed on to something.
float GetRollingArm(const RigidBody& body)
{
    return body.IsDynamic() ? body.settings.rollingFriction * body.shape->rollingRadius : 0;
}

/// The most spin that an angular impulse of 1 can give it, about any axis.
float GetQuickestSpin(const RigidBody& body)
{
    return body.IsDynamic() ? 1 / (body.settings.mass * GetSmallest(body.shape->inertia)) : 0;
}

SolverBody DescribeDynamic(const RigidBody& body, const Vector3& gravity)
{
    const btMatrix3x3 inverseInertia = body.FindInverseInertia();
    SolverBody solved{.velocity = {ToLanes(FromBullet(body.velocity)), ToLanes(FromBullet(body.spin))},
                      .inverseMass = ToLanes(FromBullet(body.freeToMove / body.settings.mass)),
                      .start = FromBullet(body.GetFrame().getOrigin()),
                      .rotation = FromBullet(body.GetFrame().getRotation())};
    for (int axis = 0; axis < 3; ++axis) solved.inverseInertia[axis] = ToLanes(FromBullet(inverseInertia[axis]));
    solved.acceleration = solved.GetVelocityFrom({ToLanes(FromBullet(body.force)), ToLanes(FromBullet(body.torque))});
    solved.acceleration.linear =
        solved.acceleration.linear + ToLanes(gravity * body.settings.gravityScale * FromBullet(body.freeToMove));
    return solved;
}

}  // namespace

void Solver::Load(const Island& island, const Vector3& gravity, float seconds)
{
    mSliceSeconds = seconds / static_cast<float>(island.slices);
    // What one pass leaves undone in a tall stack shows in the next only faintly.
    const auto depth = static_cast<float>(island.depth);
    mTolerance = 1e-3f * Max(Length(gravity), 0.1f) * mSliceSeconds / (depth * depth * depth);
    mCanBounce = false;
    mBodies.clear();
    mContacts.clear();
    mPoints.clear();
    mJoints.clear();
    for (RigidBody* body : island.bodies)
    {
        body->solverIndex = mBodies.size();
        mBodies.push_back(DescribeDynamic(*body, gravity));
    }
    mStillIndex = mBodies.size();
    mBodies.emplace_back();

    // In a plain stack, each body has one contact below it, and none can be wedged.
    const bool isHeap = mStillIndex > 2 && island.pairs.size() > mStillIndex;
    for (std::size_t i = 0; i < island.pairs.size(); ++i)
    {
        if (i + 4 < island.pairs.size())  // in a heap they have left the cache by now
        {
            detail::Prefetch(island.pairs[i + 4]);
            detail::Prefetch(island.pairs[i + 2]->points.data());
        }
        AddContact(*island.pairs[i], seconds, isHeap);
    }
    for (Joint* joint : island.joints)
    {
        const std::size_t first = FindIndex(joint->first, nullptr, seconds);
        const std::size_t second = FindIndex(joint->second, nullptr, seconds);
        mBodies[first].isJointed = mBodies[second].isJointed = true;
        mJoints.emplace_back(*joint, first, second, mSliceSeconds);
    }
}

/// `neighbor` is the dynamic body that touches it, or null for a joint.
std::size_t Solver::FindIndex(const RigidBody* body, const RigidBody* neighbor, float seconds)
{
    if (body && body->IsDynamic()) return body->solverIndex;
    if (!body || (neighbor && !body->isUnderway)) return mStillIndex;

    SolverBody& mover = mBodies.emplace_back();
    mover.start = FromBullet(body->GetFrame().getOrigin());
    mover.rotation = FromBullet(body->GetFrame().getRotation());
    if (!body->isUnderway) return mBodies.size() - 1;
    const Vector3 spin = FromBullet(body->spin);
    Vector3 velocity = FromBullet(body->velocity);
    // What rides a turntable moves in straight lines. Along tangents it would spiral outwards, so it is given chords.
    if (neighbor && LengthSquared(spin * seconds) < 1)
        velocity +=
            Cross(spin, Cross(spin, FromBullet(neighbor->GetFrame().getOrigin()) - mover.start)) * (seconds / 2);
    mover.velocity = {ToLanes(velocity), ToLanes(spin)};
    return mBodies.size() - 1;
}

void Solver::AddContact(Pair& pair, float seconds, bool isHeap)
{
    const BodySettings &one = pair.first->settings, &other = pair.second->settings;
    Contact contact{.first = FindIndex(pair.first, pair.second, seconds),
                    .second = FindIndex(pair.second, pair.first, seconds),
                    .begin = mPoints.size(),
                    .end = mPoints.size() + pair.points.size(),
                    .friction = std::sqrt(one.friction * other.friction),
                    .bounce = Max(one.bounce, other.bounce),
                    .slop = (isHeap ? 0.4f : 0.05f) * Min(pair.GetSkin(), pair.GetThinnest())};
    contact.rollingArm = Max(GetRollingArm(*pair.first), GetRollingArm(*pair.second));
    if (contact.rollingArm > 0)
        contact.rollingMass = InvertResponse(GetQuickestSpin(*pair.first) + GetQuickestSpin(*pair.second));
    mContacts.push_back(contact);
    mCanBounce = mCanBounce || contact.bounce > 0;

    const SolverBody &a = mBodies[contact.first], &b = mBodies[contact.second];
    Vector3 normal, across[2];
    for (ContactPoint& source : pair.points)
    {
        if (source.normal != normal)
        {
            normal = source.normal;
            across[0] = Perpendicular(normal);
            across[1] = Cross(normal, across[0]);
        }
        const Float4 firstArm = ToLanes(source.firstArm), secondArm = ToLanes(source.secondArm);
        const auto makeRow = [&](const Vector3& direction) {
            const Float4 along = ToLanes(direction);
            return Row(a, b, along, CrossLanes(firstArm, along), CrossLanes(secondArm, along));
        };
        Point& point = mPoints.emplace_back(makeRow(normal), makeRow(across[0]), makeRow(across[1]), source);
        point.mass = InvertResponse(point.normal.GetResponseTo(point.normal, a, b));
        // One mass for both directions, so that friction acts straight against the slide.
        const Row &u = point.across[0], &v = point.across[1];
        point.acrossMass = InvertResponse(Max(u.GetResponseTo(u, a, b), v.GetResponseTo(v, a, b)) +
                                          std::abs(u.GetResponseTo(v, a, b)));
        point.impulse = source.force * mSliceSeconds;
        for (int i = 0; i < 2; ++i) point.acrossImpulses[i] = Dot(source.friction, across[i]) * mSliceSeconds;
        point.approach = -point.normal.Measure(a.velocity, b.velocity);
        source.impulse = 0;
    }
}

}  // namespace koro::bodies
