#include <koro/Actors/Camera.h>

#include <koro/Actors/World.h>

#include <fmt/core.h>

namespace koro
{

/// Turns the actor itself once everything has moved, so that GetForward and its children agree with the picture.
class Camera::Aim : public Component
{
public:
    explicit Aim(ComponentInit& init) : Component(init, UpdateOrder::kLate + 1) {}

    void Update(float /*deltaTime*/) override
    {
        auto& camera = static_cast<Camera&>(GetOwner());
        if (camera.mTarget) camera.SetWorldRotation(camera.GetView().rotation);
    }
};

Camera::Camera(ActorInit& init, Vector3 position) : Actor(init)
{
    SetPosition(position);
}

void Camera::SetPerspective(Angle verticalFieldOfView)
{
    SetLens({verticalFieldOfView, 0, mLens.nearPlane, mLens.farPlane});
}

void Camera::SetOrthographic(float height)
{
    if (!(height > 0)) throw Error(fmt::format("an orthographic camera needs a height above 0, but got {}.", height));
    SetLens({mLens.fieldOfView, height, mLens.nearPlane, mLens.farPlane});
}

void Camera::SetClipPlanes(float nearPlane, float farPlane)
{
    if (!(nearPlane < farPlane))
        throw Error(fmt::format("the near plane ({}) must be nearer than the far plane ({}).", nearPlane, farPlane));
    SetLens({mLens.fieldOfView, mLens.orthographicHeight, nearPlane, farPlane});
}

void Camera::SetLens(const Lens& lens)
{
    lens.GetProjection(1);  // throws now, at the mistake, what would otherwise be thrown while drawing
    mLens = lens;
}

void Camera::SetTarget(Handle<Actor> target, Vector3 offset, CallSite caller)
{
    if (!IsFinite(offset)) ThrowNotFinite("target offset", caller);
    if (target && &target->GetWorld() != &GetWorld())
        throw Error(fmt::format("the camera's target '{}' is in another World.", target->GetName()));
    mTarget = target;
    mTargetOffset = offset;
    if (!target) return;
    if (!GetComponent<Aim>()) AddComponent<Aim>();
    LookAt(target->GetWorldPosition() + offset);
}

View Camera::GetView() const
{
    return MakeView(GetWorldPosition(), GetWorldRotation(), mTarget ? mTarget->GetWorldPosition() : Vector3{});
}

View Camera::GetDrawnView(const DrawnTransforms& drawn) const
{
    const auto positionOf = [&](const Actor& actor) {
        return drawn.Get(actor.GetNode()).worldFromLocal.GetTranslation();
    };
    return MakeView(positionOf(*this), drawn.GetRotation(GetNode()), mTarget ? positionOf(*mTarget) : Vector3{});
}

View Camera::MakeView(Vector3 eye, Quaternion rotation, Vector3 targetPosition) const
{
    const Vector3 toTarget = targetPosition + mTargetOffset - eye;
    if (mTarget && toTarget != Vector3::Zero()) rotation = Quaternion::LookRotation(toTarget);
    return {eye, rotation, mLens, GetWorld().GetScreen().GetSize()};
}

}  // namespace koro
