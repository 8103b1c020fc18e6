// Koro's die (saikoro is Japanese for dice): the 1 m model in Assets/dice.fbx, which can be set spinning.
//
//     world.Spawn<Saikoro>(Shading::Lambert)->SetSpin({1, 1, 0}, Degrees(90));
#pragma once

#include <koro/Actors/Actor.h>
#include <koro/Assets/Material.h>

namespace koro
{

class Saikoro : public Actor
{
public:
    explicit Saikoro(ActorInit& init, Shading shading = Shading::Phong);

    /// Turns by `speed` every second about an axis in the parent's space.
    void SetSpin(Vector3 axis, Angle speed, CallSite caller = {});

    void UpdateActor(float deltaTime) override;

private:
    Vector3 mAxis = Vector3::UnitY();
    Angle mSpeed;
};

}  // namespace koro
