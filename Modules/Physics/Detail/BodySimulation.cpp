#include <koro/Modules/Physics/Detail/BodySimulation.h>

#include <koro/Commons/Core/Error.h>

namespace koro::bodies
{
namespace
{

btVector3 ToFactors(const LockedAxes& locked)
{
    return {locked.x ? 0.0f : 1.0f, locked.y ? 0.0f : 1.0f, locked.z ? 0.0f : 1.0f};
}

}  // namespace

RigidBody* BodySimulation::Find(BodyId id) const
{
    return id.slot < bodies.size() && bodies[id.slot] && bodies[id.slot]->id == id ? bodies[id.slot].get() : nullptr;
}

RigidBody& BodySimulation::Get(BodyId id) const
{
    if (RigidBody* body = Find(id)) return *body;
    throw Error("the BodyId names no body in this BodyWorld. Ask Contains() first if it may have been removed.");
}

RigidBody& BodySimulation::Add(const BodySettings& settings, const Transform& transform,
                               std::shared_ptr<const Shape> shape)
{
    if (mFreeSlots.empty())
    {
        mFreeSlots.push_back(static_cast<std::uint32_t>(bodies.size()));
        bodies.emplace_back();
        changed.GrowTo(bodies.size());
    }
    const std::uint32_t slot = mFreeSlots.back();
    mFreeSlots.pop_back();
    RigidBody& body = *(bodies[slot] = std::make_unique<RigidBody>());
    body.id = {slot, ++mLastSerial};
    body.settings = settings;
    body.shape = std::move(shape);
    ApplySettings(body);
    Put(body, transform, true);
    return body;
}

void BodySimulation::Remove(RigidBody& body)
{
    SetEnabled(body, false);
    while (!body.joints.empty()) RemoveJoint(*body.joints.back());
    (body.hasReported ? mRetiringSlots : mFreeSlots).push_back(body.id.slot);
    bodies[body.id.slot].reset();
}

void BodySimulation::ApplySettings(RigidBody& body)
{
    const BodySettings& settings = body.settings;
    body.isDynamic = settings.kind == BodyKind::Dynamic;
    body.velocity *= body.freeToMove = ToFactors(settings.lockedPosition);
    body.spin *= body.freeToTurn = ToFactors(settings.lockedRotation);
    // A cube or a ball spins as evenly about one axis as about another.
    body.canWobble = body.TurnsFreely() && GetSmallest(body.shape->inertia) < 0.999f * GetLargest(body.shape->inertia);
}

void BodySimulation::Change(RigidBody& body, const BodySettings& settings, std::shared_ptr<const Shape> shape)
{
    const bool isReshaped = shape != body.shape, changesKind = settings.kind != body.settings.kind;
    const Transform transform = body.IsDynamic() ? body.FromFrame(body.GetFrame()) : body.goal;
    const btTransform oldFromNew(btMatrix3x3::getIdentity(), ToBullet(shape->center - body.shape->center));
    if (isReshaped)
    {
        for (Pair* pair : body.pairs) pair->points.clear();
        for (Joint* joint : body.joints)
            (joint->first == &body ? joint->inFirst : joint->inSecond).position -= shape->center - body.shape->center;
        body.previous *= oldFromNew;
    }
    if (changesKind)
    {
        // What is let go flies on as it was moving.
        body.drive = body.angularDrive = {};
        body.force = body.torque = {0, 0, 0};
        if (settings.kind != BodyKind::Dynamic) body.velocity = body.spin = {0, 0, 0};
    }
    body.settings = settings;
    body.shape = std::move(shape);
    ApplySettings(body);
    if (isReshaped || changesKind) Put(body, transform, changesKind || body.movedStep != step);
    Refilter(body);
}

void BodySimulation::SetEnabled(RigidBody& body, bool enabled)
{
    if (enabled == body.isEnabled) return;
    body.isEnabled = enabled;
    changed.Add(body.id.slot);
    WakeNeighbors(body);
    if (enabled) return Put(body, body.IsDynamic() ? body.FromFrame(body.GetFrame()) : body.goal, true);
    while (!body.pairs.empty()) EndPair(*body.pairs.back());
    mNeighbors.Remove(body);
    Sleep(body);
}

void BodySimulation::Put(RigidBody& body, const Transform& transform, bool isJump)
{
    body.goal = transform;
    const btTransform frame = body.ToFrame(transform);
    // One move of a static body is a change to the level. Moves in step after step make it a lift.
    if (!isJump && body.placedStep != step) body.isOnTheMove = std::exchange(body.placedStep, step) + 1 == step;
    const bool isFirstMove = body.settings.kind == BodyKind::Static && !body.isOnTheMove;
    if (isJump || isFirstMove)
        body.previous = frame;
    else if (body.movedStep != step)
        body.previous = body.GetFrame();
    if (std::exchange(body.movedStep, step) != step) placedSince.push_back(body.id);
    if (!body.IsDynamic() && !body.isCharacter) sceneryMovedStep = step;
    body.pose = frame;
    body.restFrame = frame;
    body.bounds = body.FindBounds(frame);
    if (!body.isEnabled) return;
    WakeNeighbors(body);
    Wake(body);
    if (!std::exchange(body.needsFiling, true)) mUnfiled.push_back(body.id);
    if (!std::exchange(body.needsPairs, true)) mUnpaired.push_back(body.id);
}

const Neighbors& BodySimulation::GetNeighbors()
{
    for (const BodyId id : mUnfiled)
        if (RigidBody* body = Find(id); body && std::exchange(body->needsFiling, false) && body->isEnabled)
            mNeighbors.File(*body, body->bounds);
    mUnfiled.clear();
    return mNeighbors;
}

void BodySimulation::Refilter(RigidBody& body)
{
    if (!body.isEnabled) return;
    WakeNeighbors(body);
    Wake(body);
    for (std::size_t i = body.pairs.size(); i-- > 0;)
    {
        Pair& pair = *body.pairs[i];
        const bool isTrigger = pair.first->settings.isTrigger || pair.second->settings.isTrigger;
        if (isTrigger != pair.isTrigger || !Neighbors::CanMeet(*pair.first, *pair.second)) EndPair(pair);
    }
    if (!std::exchange(body.needsPairs, true)) mUnpaired.push_back(body.id);
}

void BodySimulation::Wake(RigidBody& body)
{
    body.restSeconds = 0;
    changed.Add(body.id.slot);
    if (body.isEnabled && !body.isSetAside) ListAsAwake(body);
}

void BodySimulation::ListAsAwake(RigidBody& body)
{
    if (body.IsAwake()) return;
    body.substeps = 0;
    body.isSetAside = false;
    body.awakeIndex = static_cast<std::uint32_t>(mAwake.size());
    mAwake.push_back(&body);
}

void BodySimulation::Sleep(RigidBody& body)
{
    if (!body.IsAwake()) return;
    changed.Add(body.id.slot);
    mAwake[body.awakeIndex] = mAwake.back();
    mAwake.back()->awakeIndex = body.awakeIndex;
    mAwake.pop_back();
    body.awakeIndex = kAsleep;
    body.force = body.torque = {0, 0, 0};
}

void BodySimulation::WakeNeighbors(RigidBody& body)
{
    for (const Pair* pair : body.pairs)
        if (pair->isTouching && !pair->isTrigger && pair->GetOther(body).IsDynamic()) Wake(pair->GetOther(body));
    for (const Joint* joint : body.joints)
        if (RigidBody* other = joint->GetOther(body)) Wake(*other);
}

void BodySimulation::EndPair(Pair& pair)
{
    if (pair.isReported) Report(pair, false);
    mNeighbors.RemovePair(pair);
}

void BodySimulation::Report(Pair& pair, bool hasBegun, const Vector3& point, const Vector3& normal, float impulse)
{
    pair.isReported = hasBegun;
    pair.first->hasReported = pair.second->hasReported = true;
    if (hasBegun)
    {
        pair.point = point;
        pair.normal = normal;
    }
    mNextContacts.push_back({pair.first->id, pair.second->id, hasBegun, pair.point, pair.normal, impulse});
}

}  // namespace koro::bodies
