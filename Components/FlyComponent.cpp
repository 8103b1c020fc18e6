#include <koro/Components/FlyComponent.h>

#include <koro/Actors/Actor.h>
#include <koro/Input/Input.h>

namespace koro
{

void FlyComponent::Update(float deltaTime)
{
    const Input& input = GetInput();
    Actor& owner = GetOwner();

    Angle right = mTurnSpeed * input.GetAxis(Key::Left, Key::Right) * deltaTime;
    Angle down = mTurnSpeed * input.GetAxis(Key::Up, Key::Down) * deltaTime;
    if (input.IsHeld(MouseButton::Right))
    {
        constexpr Angle kTurnPerPixel = Degrees(0.2);
        right += kTurnPerPixel * input.GetMouseDelta().x;
        down += kTurnPerPixel * input.GetMouseDelta().y;
    }
    if (right != Degrees(0) || down != Degrees(0))
    {
        const EulerAngles facing = owner.GetRotation().ToEuler();
        const Angle pitch = Clamp(facing.pitch + down, Degrees(-89), Degrees(89));  // never over the top
        owner.SetRotation(Quaternion::FromEuler(facing.yaw + right, pitch, Degrees(0)));
    }

    const Vector3 ahead{input.GetAxis(Key::A, Key::D), 0, input.GetAxis(Key::S, Key::W)};
    const Vector3 heading = owner.GetRotation().RotateVec(ahead) + Vector3::UnitY() * input.GetAxis(Key::Q, Key::E);
    const float boost = input.IsHeld(Key::LeftShift) || input.IsHeld(Key::RightShift) ? 3.0f : 1.0f;
    if (heading != Vector3::Zero()) owner.Translate(Normalize(heading) * mSpeed * boost * deltaTime);
}

}  // namespace koro
