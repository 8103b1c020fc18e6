// The eye that the scene is drawn through. It looks along its forward axis; move it, turn it or parent it like any
// actor. The first one spawned is active (see World::SetActiveCamera).
//
//     Handle<Camera> camera = world.Spawn<Camera>(Vector3{0, 2, -5});
//     camera->SetTarget(player);
//     const Ray underMouse = camera->ScreenToRay(GetInput().GetMousePosition());
#pragma once

#include <koro/Actors/Actor.h>
#include <koro/Scene/DrawnTransforms.h>
#include <koro/Scene/View.h>

namespace koro
{

class Camera : public Actor
{
public:
    /// Perspective, 60 degrees from bottom to top, seeing from 0.1 m to 1,000 m.
    explicit Camera(ActorInit& init, Vector3 position = {});

    // These throw if the lens could show nothing, and then change nothing.
    void SetPerspective(Angle verticalFieldOfView);
    /// `height` is how many metres fit from the bottom of the window to the top.
    void SetOrthographic(float height);
    void SetClipPlanes(float nearPlane, float farPlane);
    const Lens& GetLens() const { return mLens; }

    /// Keeps the camera aimed at `offset` metres from the target, for as long as that lives. nullptr lets go.
    void SetTarget(Handle<Actor> target, Vector3 offset = {}, CallSite caller = {});
    Handle<Actor> GetTarget() const { return mTarget; }

    ScreenPoint WorldToScreen(Vector3 point) const { return GetView().WorldToScreen(point); }
    /// `pixel` is in logical pixels from the top left, as the mouse gives it.
    Ray ScreenToRay(Vector2 pixel) const { return GetView().ScreenToRay(pixel); }

    /// As of the latest step. It has the view and projection matrices.
    View GetView() const;
    /// As this frame shows it, between two steps.
    View GetDrawnView(const DrawnTransforms& drawn) const;

private:
    class Aim;

    void SetLens(const Lens& lens);
    View MakeView(Vector3 eye, Quaternion rotation, Vector3 targetPosition) const;

    Lens mLens;
    Handle<Actor> mTarget;
    Vector3 mTargetOffset;
};

}  // namespace koro
