// Everything that is fired. Each shot is a plain actor, spawned when it is fired and destroyed by its
// ProjectileComponent when it hits something. There is no pool.
#pragma once

#include "Arena.h"

namespace shooter
{

class Enemy;

/// An enemy's shot.
class Bullet : public Actor
{
public:
    static constexpr float kRadius = 0.14f;

    Bullet(ActorInit& init, Vector3 place, Vector3 velocity, const char* picture);
};

/// Turns the bullets within `radius` of a place into sparks.
void ClearBullets(World& world, Vector3 place = {}, float radius = kInfinity);

/// A shot from the ship's guns.
class Bolt : public Actor
{
public:
    Bolt(ActorInit& init, Vector3 place, Angle heading);
};

/// A homing shot. Its target often dies before it arrives, and then it finds another.
class Missile : public Actor
{
public:
    Missile(ActorInit& init, Vector3 place, Angle heading, Handle<Enemy> target);
    void UpdateActor(float deltaTime) override;

private:
    Handle<ProjectileComponent> mFlight;
};

}  // namespace shooter
