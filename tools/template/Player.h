// The die that the player rolls about.
#pragma once

#include <koro/Koro.h>

class Player : public koro::Actor
{
public:
    explicit Player(koro::ActorInit& init);

    void UpdateActor(float deltaTime) override;

private:
    /// Of its lowest point above the floor, in metres.
    float mHeight = 0;
    float mUpwardSpeed = 0;
};
