// The player: turns input into running, jumping and gliding, and keeps count of what the level does to it.
#pragma once

#include "Avatar.h"

namespace platformer
{

inline constexpr int kMaxHearts = 3;
inline constexpr float kRunSpeed = 6.5f;

struct Tally
{
    int coins = 0;
    int gems = 0;
    int hearts = kMaxHearts;
    bool hasWon = false;
};

class Hero : public Actor
{
public:
    /// Below `lowest` metres, it has fallen.
    Hero(ActorInit& init, std::string_view file, const Transform& start, float lowest);

    void UpdateActor(float deltaTime) override;
    /// Off, it ignores the player and nothing hurts it.
    void SetControlled(bool isControlled) { mIsControlled = isControlled; }
    void Bounce();
    /// Takes a heart, and soon returns it to its checkpoint if it has one left.
    void Hurt();
    void SetCheckpoint(Vector3 place) { mCheckpoint = place; }

    Tally tally;

private:
    void Steer(float deltaTime);
    void Animate();

    Handle<CharacterComponent> mCharacter = AddComponent<CharacterComponent>(CharacterSettings{
        .height = kHeroHeight, .jumpHeight = 1.9f, .gravityScale = 3, .maxFallSpeed = 25, .airAcceleration = 40});
    Handle<Avatar> mAvatar;
    Handle<SpringArmComponent> mArm;
    Vector3 mCheckpoint;
    float mLowest;
    bool mIsControlled = true;
    bool mIsGliding = false;
};

}  // namespace platformer
