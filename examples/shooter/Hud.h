// What is written over a battle: the ship's gauges, the score, the wave or the boss's health, and the controls.
#pragma once

#include "Battle.h"

namespace shooter
{

class Hud : public Actor
{
public:
    Hud(ActorInit& init, Handle<Battle> battle);
    void UpdateActor(float deltaTime) override;

private:
    Handle<Battle> mBattle;
    std::vector<Handle<UiBar>> mShields;
    Handle<UiBar> mSwarm, mDash, mBossHealth;
    Handle<UiLabel> mScore, mBest, mWave, mBanner;
};

/// A line that names the controls, on the device that the player last used.
class ControlsLabel : public UiLabel
{
public:
    explicit ControlsLabel(ActorInit& init);
    void UpdateActor(float deltaTime) override;

private:
    std::optional<bool> mShowsGamepad;
};

}  // namespace shooter
