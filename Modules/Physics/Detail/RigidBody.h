// What the simulation keeps for a body, for two bodies that lie near each other, and for a joint.
#pragma once

#include <koro/Modules/Physics/Body.h>
#include <koro/Modules/Physics/Detail/Shape.h>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <algorithm>
#include <array>

namespace koro::bodies
{

struct Pair;
struct Joint;

inline constexpr std::uint32_t kAsleep = ~std::uint32_t{0};

struct RigidBody
{
    bool IsDynamic() const { return isDynamic; }
    bool IsAwake() const { return awakeIndex != kAsleep; }
    /// It is not dynamic, and the running substep moves it.
    bool IsSweeping() const { return isUnderway && IsAwake(); }
    const btTransform& GetFrame() const { return pose; }
    /// The columns are the directions in the world about which the shape's `inertia` is given.
    btMatrix3x3 GetInertiaAxes() const
    {
        return shape->inertiaAxes ? pose.getBasis() * *shape->inertiaAxes : pose.getBasis();
    }
    /// Turns an angular impulse into the spin that it adds.
    btMatrix3x3 FindInverseInertia() const;
    /// Twice the energy that a kilogram of it would have from that spin.
    float MeasureSpin(const btVector3& by) const
    {
        const Vector3 local = FromBullet(by * GetInertiaAxes());
        return Dot(local * local, shape->inertia);
    }
    bool TurnsFreely() const { return freeToTurn == btVector3(1, 1, 1); }
    btTransform ToFrame(const Transform& actor) const
    {
        return MakeFrame(actor.position + actor.rotation * shape->center, actor.rotation);
    }
    Transform FromFrame(const btTransform& frame) const
    {
        return {FromBullet(frame * ToBullet(-shape->center)), FromBullet(frame.getRotation()), goal.scale};
    }
    Box FindBounds(const btTransform& frame) const { return shape->FindBounds(frame); }
    /// How far it can go in a substep before contacts alone may miss what it meets.
    float GetSafeTravel() const { return 0.4f * shape->innerRadius; }
    /// The farthest that a turn takes its outline. A ball's stays put, and so does a capsule's as it rolls.
    float GetSwing(const Vector3& by) const
    {
        if (!shape->isRound) return Length(by) * shape->outerRadius;
        const Convex& piece = shape->pieces[0];
        if (piece.half.y == 0) return 0;
        return ToBullet(by).cross(GetFrame().getBasis() * ToBullet(piece.axes[1].ToVector3())).length() * piece.half.y;
    }

    // A heap has ten pairs for each body, and most are ruled out by these alone, so they lie together.
    Box bounds;
    btVector3 velocity{0, 0, 0};
    btDbvtNode* leaf = nullptr;
    std::shared_ptr<const Shape> shape;
    bool isDynamic = false;

    bool isEnabled = true;
    bool isCharacter = false;
    bool listens = false;
    bool isTouching = false;
    /// It is some way into a body that is not dynamic.
    bool isInScenery = false;
    bool hasReported = false;
    bool canWobble = false;
    /// It was put somewhere, and waits for its place in the tree, or for its pairs.
    bool needsFiling = false;
    bool needsPairs = false;
    BodyId id;
    std::uint32_t awakeIndex = kAsleep;
    std::uint32_t family = 0;
    /// How many it is to take in its turn of this step. It is 0 once that turn has begun.
    int substeps = 0;
    /// It is awake, but this is not its turn. Only a contact brings it into the running one.
    bool isSetAside = false;
    std::uint64_t visitedSubstep = 0;
    std::uint64_t movedStep = 0;
    std::uint64_t reportedStep = 0;  // the latest to list it as moved
    std::uint64_t putRound = 0;      // the latest in which the game itself put it somewhere
    std::vector<Pair*> pairs;
    std::vector<Joint*> joints;

    /// At the centre of mass.
    btTransform pose = btTransform::getIdentity();
    btVector3 spin{0, 0, 0};
    /// For each of the world's axes, 0 if it is locked and 1 if not.
    btVector3 freeToMove{1, 1, 1};
    btVector3 freeToTurn{1, 1, 1};
    btVector3 force{0, 0, 0};
    btVector3 torque{0, 0, 0};
    /// Where this substep would take it, by what turn, and how much of the way is clear.
    btTransform next;
    Vector3 turn;
    float clearFraction = 1;
    bool isFast = false;
    /// In its island: its index, how many bodies from the ground it is, and the mass that it bears, with its own.
    std::size_t solverIndex = 0;
    int level = 0;
    float load = 0;
    /// Its part of the island's list of holders.
    std::uint32_t firstHolder = 0;
    std::uint32_t holderCount = 0;
    /// It has stayed near here for so long.
    btTransform restFrame;
    float restSeconds = 0;
    /// Where step `movedStep` takes it from.
    btTransform previous;

    /// Where the game last put it.
    Transform goal;
    std::uint64_t placedStep = 0;
    bool isOnTheMove = false;
    /// It is not dynamic, and the running step is taking it to `goal`.
    bool isUnderway = false;
    /// A kinematic body's own, as opposed to what a move gives it for one step.
    Vector3 drive;
    Vector3 angularDrive;
    /// Of its fastest point, in its latest step as a static or kinematic body.
    float pace = 0;
    BodySettings settings;
};

struct ContactPoint
{
    /// From each body's centre of mass, along the world's axes and along its own.
    Vector3 firstArm{};
    Vector3 secondArm{};
    Vector3 inFirst{};
    Vector3 inSecond{};
    /// From the second body to the first.
    Vector3 normal{};
    /// Above 0 if they have yet to meet. The solver then lets them close that gap and no more.
    float distance = 0;
    /// In newtons, for the next solve to start from.
    float force = 0;
    Vector3 friction{};
    /// All that passed along the normal in the latest substep.
    float impulse = 0;
};

/// Two bodies whose places in the tree overlap. `first` is the older. It is on both of their lists. All that a
/// step reads of it lies in one cache line.
struct alignas(64) Pair
{
    RigidBody& GetOther(const RigidBody& body) const { return &body == first ? *second : *first; }
    std::uint32_t& GetIndexIn(const RigidBody& body) { return &body == first ? indexInFirst : indexInSecond; }
    bool IsHeard() const { return first->listens || second->listens; }
    bool IsDeep(const RigidBody& body) const
    {
        return std::ranges::any_of(
            points, [&](const ContactPoint& each) { return each.distance < -0.1f * body.shape->innerRadius; });
    }
    float GetThinnest() const { return Min(first->shape->innerRadius, second->shape->innerRadius); }
    /// Points this far apart are contacts already, so that a body at rest does not rock from corner to corner.
    float GetSkin() const
    {
        const Shape &a = *first->shape, &b = *second->shape;
        const float size = Min(Min(a.outerRadius, b.outerRadius), 1.0f);
        return size * (a.isRound || b.isRound ? 0.003f : 0.02f);
    }

    RigidBody* first = nullptr;
    RigidBody* second = nullptr;
    std::uint32_t indexInFirst = 0;
    std::uint32_t indexInSecond = 0;
    std::uint64_t visitedSubstep = 0;
    std::vector<ContactPoint> points{};
    bool isTrigger = false;
    bool isTouching = false;
    /// Its beginning has been reported, and its end has not.
    bool isReported = false;
    /// As it began.
    Vector3 point{};
    Vector3 normal{};
};

struct Joint
{
    /// A frame on the pivot, with its Z along the axis, as seen from a body's centre of mass.
    struct Anchor
    {
        Vector3 position;
        Quaternion rotation;
    };

    RigidBody* GetOther(const RigidBody& body) const { return &body == first ? second : first; }
    bool IsActive() const { return first->isEnabled && (!second || second->isEnabled); }
    bool IsDriven() const { return settings.motorTorque > 0 && settings.motorSpeed != Angle{}; }
    bool HasLimits() const { return settings.isHinge && settings.isLimited; }

    JointId id;
    RigidBody* first = nullptr;
    /// Null for the world.
    RigidBody* second = nullptr;
    JointSettings settings;
    std::uint64_t visitedSubstep = 0;
    Anchor inFirst;
    Anchor inSecond;
    /// For the next solve to start from. See JointRows.
    std::array<float, 8> forces{};
};

}  // namespace koro::bodies
