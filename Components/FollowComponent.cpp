#include <koro/Components/FollowComponent.h>

#include <koro/Actors/Camera.h>
#include <koro/Actors/World.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace koro
{
namespace
{

/// The world's up in the actor's space, which a change of heading leaves alone.
Vector3 MeasureTilt(const Actor& actor)
{
    return {actor.GetRight().y, actor.GetUp().y, actor.GetForward().y};
}

}  // namespace

FollowComponent::FollowComponent(ComponentInit& init, Handle<Actor> target, Vector3 offset,
                                 const FollowOptions& options)
    : Component(init, UpdateOrder::kLate)
{
    SetOffset(offset);
    SetOptions(options);
    SetTarget(target);
    Snap();
}

void FollowComponent::SetTarget(Handle<Actor> target)
{
    Actor& owner = GetOwner();
    if (target && &target->GetWorld() != &GetWorld())
        throw Error(
            fmt::format("'{}' cannot follow '{}', which is in another World.", owner.GetName(), target->GetName()));
    if (target && GetWorld().GetRenderScene().transforms.IsInSubtree(target->GetNode(), owner.GetNode()))
        throw Error(fmt::format("'{}' cannot follow itself or one of its own children.", owner.GetName()));
    if (target == mTarget) return;
    mTarget = target;
    mIsTumbling = false;
    RetakeGoal();
    Aim();
}

void FollowComponent::SetOffset(Vector3 offset, CallSite caller)
{
    if (!IsFinite(offset)) ThrowNotFinite("follow offset", caller);
    mGoal += mHeading.RotateVec(offset - mOffset);
    mOffset = offset;
}

void FollowComponent::SetOptions(const FollowOptions& options, CallSite caller)
{
    if (!IsFinite(options.aimOffset)) ThrowNotFinite("point to aim at", caller);
    if (!(IsFinite(options.lag) && options.lag >= 0))
        throw Error(fmt::format("'{}' needs a lag of 0 seconds or more to follow, but got {}.", GetOwner().GetName(),
                                options.lag));
    const bool movesGoal = options.turnsWithTarget != mOptions.turnsWithTarget;
    mOptions = options;
    if (movesGoal) RetakeGoal();
    Aim();
}

void FollowComponent::Snap()
{
    if (!mTarget) return;
    RetakeGoal();
    mVelocity = {};
    GetOwner().SetWorldPosition(mGoal);
    GetOwner().Teleport(GetOwner().GetPosition());
    Aim();
}

Vector3 FollowComponent::FindGoal()
{
    if (!mOptions.turnsWithTarget)
    {
        mHeading = {};
        return mTarget->GetWorldPosition() + mOffset;
    }
    // A target that points straight up or down has no heading, so the last one stays.
    const Vector3 level = mTarget->GetForward() * Vector3{1, 0, 1};
    if (!mIsTumbling && LengthSquared(level) > 1e-4f) mHeading = Quaternion::LookRotation(level);
    return mTarget->GetWorldPosition() + mHeading.RotateVec(mOffset);
}

/// For a change that is not the target's own motion, and must not be taken for speed.
void FollowComponent::RetakeGoal()
{
    if (!mTarget) return;
    mGoal = FindGoal();
    mTargetPosition = mTarget->GetWorldPosition();
    mTargetTilt = MeasureTilt(*mTarget);
}

/// A target that rolls over has no front, so the heading swings towards its level travel. It has one again after a
/// second of going upright and nose first, as a car does after a crash.
void FollowComponent::WatchTumbling(float deltaTime)
{
    constexpr float kOnItsSide = 0.1f, kUpright = 0.7f, kNoseFirst = 0.9f;  // cosines
    constexpr float kSlowestSpeed = 0.05f, kSwingsPerSecond = 3;

    const Vector3 position = mTarget->GetWorldPosition(), tilt = MeasureTilt(*mTarget);
    const Vector3 travel = (position - std::exchange(mTargetPosition, position)) * Vector3{1, 0, 1};
    const bool tilts = LengthSquared(tilt - std::exchange(mTargetTilt, tilt)) > 1e-8f;
    if (GetWorld().GetRenderScene().transforms.HasJumped(mTarget->GetNode())) return;
    if (tilts && tilt.y < kOnItsSide)
    {
        mIsTumbling = true;
        mUprightSeconds = 0;
    }
    if (!mIsTumbling || Length(travel) <= kSlowestSpeed * deltaTime) return;

    const bool isDriven = tilt.y > kUpright && Dot(Normalize(travel), mTarget->GetForward()) > kNoseFirst;
    mUprightSeconds = isDriven ? mUprightSeconds + deltaTime : 0;
    mIsTumbling = mUprightSeconds < 1;
    mHeading = Slerp(mHeading, Quaternion::LookRotation(Normalize(travel)), Min(1, kSwingsPerSecond * deltaTime));
}

void FollowComponent::Update(float deltaTime)
{
    if (!mTarget) return;
    Actor& owner = GetOwner();
    if (mOptions.turnsWithTarget) WatchTumbling(deltaTime);
    const Vector3 goal = FindGoal();
    const bool jumps = goal != mGoal && GetWorld().GetRenderScene().transforms.HasJumped(mTarget->GetNode());

    constexpr float kShortestTime = 1e-6f;
    Vector3 position = owner.GetWorldPosition();
    if (mOptions.lag < kShortestTime)
        position = goal;
    else if (jumps)
        position += goal - mGoal;
    else if (deltaTime > kShortestTime)
    {
        // A critically damped spring, solved exactly for a goal that moves steadily through the step, so the path does
        // not depend on the step's length. It settles `trail` behind that goal, and `error` is how far it is from
        // there.
        const Vector3 goalVelocity = (goal - mGoal) / deltaTime;
        const Vector3 trail = goalVelocity * mOptions.lag;
        const float rate = 2 / mOptions.lag, decay = std::exp(-rate * deltaTime);
        const Vector3 error = position - mGoal + trail;
        const Vector3 drift = (mVelocity - goalVelocity + error * rate) * deltaTime;
        position = goal + ((error + drift) * decay - trail);
        mVelocity = goalVelocity + (mVelocity - goalVelocity - drift * rate) * decay;
    }
    mGoal = goal;
    owner.SetWorldPosition(position);
    if (jumps) owner.Teleport(owner.GetPosition());
    if (mOptions.aims && !mHasAimedCamera) owner.LookAt(mTarget->GetWorldPosition() + mOptions.aimOffset);
}

/// A Camera aims itself, in every frame and at where the target is drawn.
void FollowComponent::Aim()
{
    const bool aims = mOptions.aims && mTarget;
    auto* camera = dynamic_cast<Camera*>(&GetOwner());
    if (camera && (aims || mHasAimedCamera)) camera->SetTarget(aims ? mTarget : nullptr, mOptions.aimOffset);
    if (!camera && aims) GetOwner().LookAt(mTarget->GetWorldPosition() + mOptions.aimOffset);
    mHasAimedCamera = camera && aims;
}

}  // namespace koro
