#include "Player.h"

#include <algorithm>
#include <cmath>

using namespace koro;

// In metres and seconds.
constexpr float kSpeed = 6;
constexpr float kJumpSpeed = 9;
constexpr float kGravity = 24;

Player::Player(ActorInit& init, float floorSize) : Actor(init), mEdge(floorSize / 2 - 0.5f)
{
    AddComponent<MeshComponent>(GetAssets().LoadModel("dice.fbx"));
    SetPosition({0, 0.5f, 0});
}

void Player::UpdateActor(float deltaTime)
{
    const Vector2 move = GetInput().GetVector("move");
    const Vector3 step = Vector3{move.x, 0, move.y} * kSpeed * deltaTime;
    if (step != Vector3::Zero())
        Rotate(Cross(Vector3::UnitY(), Normalize(step)), Degrees(75) * Length(step));
    else
        SetRotation(Slerp(GetRotation(), Quaternion(), 10 * deltaTime));

    if (mHeight == 0 && GetInput().WasPressed("jump")) mUpwardSpeed = kJumpSpeed;
    mHeight = std::max(0.0f, mHeight + mUpwardSpeed * deltaTime);
    mUpwardSpeed = mHeight > 0 ? mUpwardSpeed - kGravity * deltaTime : 0;

    // A tilted die stands on a corner, which lifts its centre.
    const float lift = (std::abs(GetRight().y) + std::abs(GetUp().y) + std::abs(GetForward().y)) / 2;
    const Vector3 next = GetPosition() + step;
    SetPosition({std::clamp(next.x, -mEdge, mEdge), mHeight + lift, std::clamp(next.z, -mEdge, mEdge)});
}
