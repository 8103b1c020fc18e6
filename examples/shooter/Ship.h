// The player's ship: it flies, aims, fires, dashes and launches missiles by the actions that Start binds.
#pragma once

#include "Arena.h"

namespace shooter
{

class Ship : public Actor
{
public:
    static constexpr int kMaxShields = 5;
    static constexpr float kSpeed = 10;
    /// Only its very middle can be hit, so a near miss is a miss.
    static constexpr float kRadius = 0.16f;

    explicit Ship(ActorInit& init);
    void UpdateActor(float deltaTime) override;

    /// Takes a shield, and with the last one the ship. It does nothing in a dash or just after another hit.
    void Hurt();
    /// Gives back a shield and sets the number of guns.
    void Refit(int guns);

    int GetShields() const { return mShields; }
    /// These rise to 1, which is ready.
    float GetSwarmCharge() const { return mSwarmCharge; }
    float GetDashCharge() const { return mDashCharge; }

private:
    void Fly(float deltaTime);
    Vector3 ReadAim() const;
    void Fire();
    void LaunchSwarm();

    Handle<BodyComponent> mBody;
    Handle<BillboardComponent> mBubble;
    Vector3 mVelocity;
    Angle mHeading;
    int mShields = kMaxShields;
    int mGuns = 2;
    float mSwarmCharge = 1;
    float mDashCharge = 1;
    float mReloadSeconds = 0;
    float mSafeSeconds = 0;
};

}  // namespace shooter
