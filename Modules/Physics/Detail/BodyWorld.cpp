#include <koro/Modules/Physics/BodyWorld.h>

#include <koro/Commons/Core/Error.h>
#include <koro/Commons/Math/ToString.h>
#include <koro/Modules/Physics/Detail/BodySimulation.h>
#include <koro/Modules/Physics/Detail/CheckRange.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{
namespace
{

using bodies::CheckRange;
using bodies::FromBullet;
using bodies::kLargestNumber;
using bodies::RigidBody;
using bodies::ToBullet;

bool NeedsVolume(const BodySettings& settings)
{
    return settings.kind == BodyKind::Dynamic || settings.isTrigger;
}

btVector3 CheckVector(const char* name, const Vector3& v)
{
    if (!IsFinite(v) || bodies::GetLargest(Abs(v)) > kLargestNumber)
        throw Error(fmt::format("the {} is {}, but each number must be finite and at most {:g}. Look for a division by "
                                "zero or an uninitialised value.",
                                name, ToString(v), kLargestNumber));
    return ToBullet(v);
}

Transform CheckTransform(const Transform& transform)
{
    CheckVector("position", transform.position);
    CheckVector("scale", transform.scale);
    if (!IsFinite(transform.rotation)) throw Error("the rotation has a NaN or an infinity in it.");
    return {transform.position, Normalize(transform.rotation), transform.scale};
}

void CheckJointSettings(const JointSettings& settings)
{
    CheckVector("hinge's pivot", settings.pivot);
    if (CheckVector("hinge's axis", settings.axis).isZero())
        throw Error("the hinge's axis is zero. Give it a direction, such as Vector3::UnitY().");
    CheckRange("hinge's lower limit, in degrees,", settings.lowerLimit.ToDegrees(), -180, 180);
    CheckRange("hinge's upper limit, in degrees,", settings.upperLimit.ToDegrees(), settings.lowerLimit.ToDegrees(),
               180);
    CheckRange("motor's speed", settings.motorSpeed.ToDegrees(), -1e6f, 1e6f);
    CheckRange("motor's torque", settings.motorTorque, 0, kLargestNumber);
}

RigidBody& CheckMovable(RigidBody& body)
{
    if (body.settings.kind != BodyKind::Static) return body;
    throw Error("a static body cannot be given a velocity. Make it BodyKind::Kinematic or BodyKind::Dynamic.");
}

void PutBody(bodies::BodySimulation& simulation, BodyId id, const Transform& transform, bool isJump)
{
    RigidBody& body = simulation.Get(id);
    const Transform checked = CheckTransform(transform);
    if (checked.scale != body.goal.scale)
        simulation.Change(body, body.settings,
                          bodies::Shape::Find(body.settings.collider, checked.scale, NeedsVolume(body.settings)));
    simulation.PutWithJoined(body, checked, isJump);
}

}  // namespace

void CheckBodySettings(const BodySettings& settings)
{
    if (!(settings.mass > 0))
        throw Error(fmt::format("the mass is {} kg, but it must be more than 0. For a body that nothing can move, use "
                                "a SolidComponent or BodyKind::Static.",
                                settings.mass));
    CheckRange("mass", settings.mass, 1 / kLargestNumber, kLargestNumber);
    CheckRange("friction", settings.friction, 0, 100);
    CheckRange("bounce", settings.bounce, 0, 1);
    CheckRange("damping", settings.damping, 0, kLargestNumber);
    CheckRange("angular damping", settings.angularDamping, 0, kLargestNumber);
    CheckRange("rolling friction", settings.rollingFriction, 0, 100);
    CheckRange("gravity scale", settings.gravityScale, -1000, 1000);
    CheckRange("layer", static_cast<float>(settings.layer), 0, 31);
    bodies::CheckCollider(settings.collider, NeedsVolume(settings));
}

BodyWorld::BodyWorld() : mSimulation(std::make_unique<bodies::BodySimulation>()) {}

BodyWorld::~BodyWorld() = default;

void BodyWorld::SetGravity(Vector3 gravity)
{
    CheckVector("gravity", gravity);
    if (std::exchange(mSimulation->gravity, gravity) == gravity) return;
    for (const auto& body : mSimulation->bodies)
        if (body && body->IsDynamic()) mSimulation->Wake(*body);
}

Vector3 BodyWorld::GetGravity() const
{
    return mSimulation->gravity;
}

void BodyWorld::Step(float seconds)
{
    CheckRange("length of the step", seconds, 0, kLargestNumber);
    mSimulation->Step(seconds < 1e-6f ? 0 : seconds);  // the solver divides by it
}

std::span<const BodyId> BodyWorld::GetMoved() const
{
    return mSimulation->moved;
}

std::span<const BodyContact> BodyWorld::GetContacts() const
{
    return mSimulation->contacts;
}

BodyId BodyWorld::Add(const BodySettings& settings, const Transform& transform)
{
    CheckBodySettings(settings);
    const Transform checked = CheckTransform(transform);
    return mSimulation
        ->Add(settings, checked, bodies::Shape::Find(settings.collider, checked.scale, NeedsVolume(settings)))
        .id;
}

void BodyWorld::Remove(BodyId id)
{
    mSimulation->Remove(mSimulation->Get(id));
}

bool BodyWorld::Contains(BodyId id) const
{
    return mSimulation->Find(id) != nullptr;
}

std::vector<BodyId> BodyWorld::FindAll() const
{
    std::vector<BodyId> ids;
    for (const auto& body : mSimulation->bodies)
        if (body && body->isEnabled) ids.push_back(body->id);
    std::sort(ids.begin(), ids.end(), [](BodyId a, BodyId b) { return a.serial < b.serial; });
    return ids;
}

void BodyWorld::CopyScenery(const BodyWorld& source, const std::function<bool(BodyId)>& accepts)
{
    SetGravity(source.GetGravity());
    for (const BodyId id : source.FindAll())
    {
        const RigidBody& body = source.mSimulation->Get(id);
        if (body.settings.isTrigger || (accepts ? !accepts(id) : body.IsDynamic())) continue;
        BodySettings settings = body.settings;
        settings.kind = BodyKind::Static;
        mSimulation->Add(settings, source.GetTransform(id), body.shape);
    }
}

void BodyWorld::SetSettings(BodyId id, const BodySettings& settings)
{
    RigidBody& body = mSimulation->Get(id);
    CheckBodySettings(settings);
    mSimulation->Change(body, settings, bodies::Shape::Find(settings.collider, body.goal.scale, NeedsVolume(settings)));
}

const BodySettings& BodyWorld::GetSettings(BodyId id) const
{
    return mSimulation->Get(id).settings;
}

void BodyWorld::SetEnabled(BodyId id, bool enabled)
{
    mSimulation->SetEnabled(mSimulation->Get(id), enabled);
}

void BodyWorld::MarkAsCharacter(BodyId id)
{
    mSimulation->Get(id).isCharacter = true;
}

void BodyWorld::SetListens(BodyId id, bool listens)
{
    RigidBody& body = mSimulation->Get(id);
    if (std::exchange(body.listens, listens) != listens) mSimulation->Refilter(body);
}

void BodyWorld::SetFamily(BodyId id, std::uint32_t family)
{
    RigidBody& body = mSimulation->Get(id);
    if (std::exchange(body.family, family) != family) mSimulation->Refilter(body);
}

void BodyWorld::Move(BodyId id, const Transform& transform)
{
    PutBody(*mSimulation, id, transform, false);
}

void BodyWorld::Teleport(BodyId id, const Transform& transform)
{
    PutBody(*mSimulation, id, transform, true);
}

Transform BodyWorld::GetTransform(BodyId id) const
{
    const RigidBody& body = mSimulation->Get(id);
    return body.IsDynamic() ? body.FromFrame(body.GetFrame()) : body.goal;
}

Transform BodyWorld::GetPreviousTransform(BodyId id) const
{
    const RigidBody& body = mSimulation->Get(id);
    const bool hasMoved = body.movedStep + 1 >= mSimulation->step && !(body.previous == body.GetFrame());
    return hasMoved ? body.FromFrame(body.previous) : GetTransform(id);
}

Box BodyWorld::GetBounds(BodyId id) const
{
    return mSimulation->Get(id).bounds;
}

Vector3 BodyWorld::GetCenterOfMass(BodyId id) const
{
    return FromBullet(mSimulation->Get(id).GetFrame().getOrigin());
}

void BodyWorld::SetVelocity(BodyId id, Vector3 velocity)
{
    RigidBody& body = CheckMovable(mSimulation->Get(id));
    body.velocity = CheckVector("velocity", velocity) * body.freeToMove;
    if (!body.IsDynamic()) body.drive = velocity;
    if (velocity != Vector3::Zero()) mSimulation->Wake(body);
}

void BodyWorld::SetAngularVelocity(BodyId id, Vector3 velocity)
{
    RigidBody& body = CheckMovable(mSimulation->Get(id));
    body.spin = CheckVector("angular velocity", velocity) * body.freeToTurn;
    if (!body.IsDynamic()) body.angularDrive = velocity;
    if (velocity != Vector3::Zero()) mSimulation->Wake(body);
}

Vector3 BodyWorld::GetVelocity(BodyId id) const
{
    return FromBullet(mSimulation->Get(id).velocity);
}

Vector3 BodyWorld::GetAngularVelocity(BodyId id) const
{
    return FromBullet(mSimulation->Get(id).spin);
}

void BodyWorld::AddForce(BodyId id, Vector3 force, Vector3 torque)
{
    RigidBody& body = mSimulation->Get(id);
    const btVector3 push = CheckVector("force", force), turn = CheckVector("torque", torque);
    if (!body.IsDynamic() || !body.isEnabled || (push.isZero() && turn.isZero())) return;
    body.force += push;
    body.torque += turn;
    // A weight that lies on it lets it fall asleep, as its own weight does.
    const bool isWeight = body.isTouching && Dot(Normalize(force), Normalize(GetGravity())) > 0.9999f;
    if (!isWeight || !body.IsAwake()) mSimulation->Wake(body);
}

void BodyWorld::AddImpulse(BodyId id, Vector3 impulse, Vector3 angularImpulse)
{
    RigidBody& body = mSimulation->Get(id);
    const btVector3 push = CheckVector("impulse", impulse), turn = CheckVector("angular impulse", angularImpulse);
    if (!body.IsDynamic() || (push.isZero() && turn.isZero())) return;
    body.velocity += push * body.freeToMove / body.settings.mass;
    body.spin += body.FindInverseInertia() * turn;
    mSimulation->Wake(body);
}

bool BodyWorld::IsAwake(BodyId id) const
{
    return mSimulation->Get(id).IsAwake();
}

void BodyWorld::Wake(BodyId id)
{
    mSimulation->Wake(mSimulation->Get(id));
}

JointId BodyWorld::AddJoint(BodyId first, BodyId second, const JointSettings& settings)
{
    CheckJointSettings(settings);
    if (first == second) throw Error("a body cannot be joined to itself. Name another, or none for the world.");
    return mSimulation->AddJoint(mSimulation->Get(first), second ? &mSimulation->Get(second) : nullptr, settings).id;
}

void BodyWorld::RemoveJoint(JointId id)
{
    if (bodies::Joint* joint = mSimulation->Find(id)) mSimulation->RemoveJoint(*joint);
}

void BodyWorld::SetJointSettings(JointId id, const JointSettings& settings)
{
    CheckJointSettings(settings);
    bodies::Joint* joint = mSimulation->Find(id);
    if (!joint) return;
    joint->settings = settings;
    mSimulation->Wake(*joint->first);
    if (joint->second) mSimulation->Wake(*joint->second);
}

Angle BodyWorld::GetHingeAngle(JointId id) const
{
    const bodies::Joint* joint = mSimulation->Find(id);
    if (!joint) return {};
    const auto getRotation = [](const RigidBody* body) {
        return body ? FromBullet(body->GetFrame().getRotation()) : Quaternion{};
    };
    return bodies::MeasureHinge(*joint, getRotation(joint->first), getRotation(joint->second));
}

std::vector<BodyId> BodyWorld::ListTakenAlong()
{
    for (const BodyId id : mSimulation->takenAlong)  // so that their own children cannot take them further
        if (RigidBody* body = mSimulation->Find(id)) body->putRound = mSimulation->round;
    return std::exchange(mSimulation->takenAlong, {});
}

void BodyWorld::EndRound()
{
    ++mSimulation->round;
}

}  // namespace koro
