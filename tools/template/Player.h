// The die that the player rolls about.
#pragma once

#include <koro/Koro.h>

class Player : public koro::Actor
{
public:
    Player(koro::ActorInit& init, float floorSize);

    void UpdateActor(float deltaTime) override;

private:
    /// How far from the middle it may go.
    float mEdge;
    /// Of its lowest point above the floor, in metres.
    float mHeight = 0;
    float mUpwardSpeed = 0;
};
