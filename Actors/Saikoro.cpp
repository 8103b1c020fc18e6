#include <koro/Actors/Saikoro.h>

#include <koro/Assets/Assets.h>
#include <koro/Components/MeshComponent.h>

namespace koro
{

Saikoro::Saikoro(ActorInit& init, Shading shading) : Actor(init)
{
    AddComponent<MeshComponent>(GetAssets().LoadModel("dice.fbx"))->SetShading(shading);
}

void Saikoro::SetSpin(Vector3 axis, Angle speed, CallSite caller)
{
    if (!IsFinite(axis) || !IsFinite(speed)) ThrowNotFinite("spin", caller);
    mAxis = Normalize(axis);
    mSpeed = speed;
}

void Saikoro::UpdateActor(float deltaTime)
{
    if (mSpeed != Degrees(0)) Rotate(mAxis, mSpeed * deltaTime);
}

}  // namespace koro
