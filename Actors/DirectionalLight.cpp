#include <koro/Actors/DirectionalLight.h>

namespace koro
{

DirectionalLight::DirectionalLight(ActorInit& init, Vector3 direction, Color color, float intensity)
    : Actor(init), mLight(ToLight(color, intensity))
{
    LookAt(direction);
}

Sun DirectionalLight::GetDrawnSun(const DrawnTransforms& drawn) const
{
    return {IsVisible() ? mLight : Vector3::Zero(), drawn.GetRotation(GetNode()).RotateVec(Vector3::UnitZ())};
}

}  // namespace koro
