// Rigid bodies with no actors. A World's PhysicsSystem owns one, and a game may make more, to try a throw ahead of
// time:
//
//     BodyWorld scratch;
//     scratch.CopyScenery(GetWorld().GetPhysics().GetBodies());
//     const BodyId die = scratch.Add({.collider = Collider::CreateBox({1, 1, 1})}, {.position = {0, 3, 0}});
//     for (int step = 0; step < 600 && scratch.IsAwake(die); ++step) scratch.Step(1 / 60.0f);
//
// The same calls give the same result on every run. Bad values, and ids of removed bodies, throw and change nothing.
// Everything is in world space.
#pragma once

#include <koro/Commons/Math/Ray.h>
#include <koro/Modules/Physics/Body.h>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace koro
{

class DebugDraw;

namespace bodies
{
class BodySimulation;
}

namespace navigation
{
class Scenery;
}

/// Which bodies a query may find.
struct BodyFilter
{
    LayerMask layers = kAllLayers;
    bool hitsTriggers = false;
    /// It must not change the BodyWorld.
    std::function<bool(BodyId)> accepts{};
};

/// Throws, with the fix, unless a body can have these settings. The collider may still need its model.
void CheckBodySettings(const BodySettings& settings);

class BodyWorld
{
public:
    BodyWorld();
    BodyWorld(const BodyWorld&) = delete;
    BodyWorld& operator=(const BodyWorld&) = delete;
    ~BodyWorld();

    void SetGravity(Vector3 gravity);
    Vector3 GetGravity() const;

    /// Takes as many smaller steps as the smallest body that is awake needs.
    void Step(float seconds);
    /// The bodies that the latest step moved.
    std::span<const BodyId> GetMoved() const;
    /// What began and ceased to touch in the latest step, where either body listens. A body that was removed before it
    /// ends its contacts here, and its slot is not given out again until the next step.
    std::span<const BodyContact> GetContacts() const;

    // Bodies

    BodyId Add(const BodySettings& settings, const Transform& transform = {});
    /// Wakes what touched it and ends its joints.
    void Remove(BodyId id);
    bool Contains(BodyId id) const;
    /// Those that are enabled, oldest first.
    std::vector<BodyId> FindAll() const;
    /// Takes another world's gravity, and adds a static copy of each of its solid bodies that `accepts` passes, or by
    /// default of each that is not dynamic. The shapes are shared.
    void CopyScenery(const BodyWorld& source, const std::function<bool(BodyId)>& accepts = {});

    void SetSettings(BodyId id, const BodySettings& settings);
    const BodySettings& GetSettings(BodyId id) const;
    /// A disabled body stays where it is, nothing meets or finds it, and it keeps its velocity for later.
    void SetEnabled(BodyId id, bool enabled);
    void SetListens(BodyId id, bool listens);
    /// Bodies of one family, other than 0, pass through each other.
    void SetFamily(BodyId id, std::uint32_t family);

    /// Queries find it there at once. A kinematic body makes the move during the next step, pushing and carrying
    /// others; so does a static one that also moved in the step before. Any other move takes along the dynamic bodies
    /// that are joined to it, and Teleport also takes along their joints to the world.
    void Move(BodyId id, const Transform& transform);
    void Teleport(BodyId id, const Transform& transform);
    Transform GetTransform(BodyId id) const;
    /// Where the latest step, or a move since then, took it from.
    Transform GetPreviousTransform(BodyId id) const;
    Box GetBounds(BodyId id) const;
    Vector3 GetCenterOfMass(BodyId id) const;

    /// A kinematic body keeps to what it is given here. For a static one, these throw.
    void SetVelocity(BodyId id, Vector3 velocity);
    void SetAngularVelocity(BodyId id, Vector3 velocity);
    Vector3 GetVelocity(BodyId id) const;
    Vector3 GetAngularVelocity(BodyId id) const;
    /// For the whole of the next step. These two do nothing to a body that is not dynamic.
    void AddForce(BodyId id, Vector3 force, Vector3 torque = {});
    void AddImpulse(BodyId id, Vector3 impulse, Vector3 angularImpulse = {});

    /// A body that has lain still for half a second sleeps, and no step visits it until something disturbs it.
    bool IsAwake(BodyId id) const;
    void Wake(BodyId id);

    // Joints hold two bodies as they lie now, and those pass through each other. With no `second`, it is the world.

    JointId AddJoint(BodyId first, BodyId second, const JointSettings& settings);
    /// These do nothing, or give 0, once the joint has ended.
    void RemoveJoint(JointId id);
    /// Only the limits and the motor can change.
    void SetJointSettings(JointId id, const JointSettings& settings);
    Angle GetHingeAngle(JointId id) const;

    // Queries. Of hits equally near, the oldest body's is given. A query's collider may be anything but a mesh.

    /// Distances are in metres, whatever the direction's length. A ray misses a solid shape that it starts in.
    std::optional<BodyHit> CastRay(const Ray& ray, float maxDistance = kInfinity, const BodyFilter& filter = {}) const;
    /// Against one body, where it is now.
    std::optional<BodyHit> CastRay(BodyId id, const Ray& ray, float maxDistance = kInfinity) const;
    /// Moves a shape without turning it. What it touches at the start is hit only if the motion leads further in.
    std::optional<BodyHit> Sweep(const Collider& collider, const Transform& start, Vector3 motion,
                                 const BodyFilter& filter = {}) const;
    /// The deepest point of each body that the shape overlaps, oldest body first.
    std::vector<BodyHit> Overlap(const Collider& collider, const Transform& transform,
                                 const BodyFilter& filter = {}) const;

    /// Colliders, contact points and joints, as lines.
    void Draw(DebugDraw& debug) const;

private:
    friend class CapsuleMover;
    friend class navigation::Scenery;
    friend class PhysicsSystem;
    friend class ProjectileTargets;

    /// The bodies that moves have taken along by their joints since the last call, with those that took them.
    std::vector<BodyId> ListTakenAlong();
    /// Until this or the next step, a body that the game has itself put somewhere is not taken along.
    void EndRound();
    /// Its moves shove no other character.
    void MarkAsCharacter(BodyId id);

    std::unique_ptr<bodies::BodySimulation> mSimulation;
};

}  // namespace koro
