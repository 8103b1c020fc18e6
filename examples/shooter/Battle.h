// One game: it sends the waves, keeps the score, and says when the player has won or lost.
#pragma once

#include "Boss.h"

namespace shooter
{

enum class Outcome
{
    Undecided,
    Won,
    Lost
};

class Battle : public Actor
{
public:
    /// The boss comes after them.
    static constexpr int kWaveCount = 5;

    /// `onEnd` is called once, when the last explosion has had its moment.
    Battle(ActorInit& init, std::function<void(const Battle&)> onEnd);
    void UpdateActor(float deltaTime) override;
    void CountKill(int points);

    Handle<Ship> GetShip() const { return mShip; }
    Handle<Boss> GetBoss() const { return mBoss; }
    /// From 1.
    int GetWave() const { return mWave; }
    bool IsBetweenWaves() const { return bool(mBreak); }
    int GetScore() const { return mScore; }
    /// It grows with every eight kills, up to 9, and a hit on the ship takes it back to 1.
    int GetMultiplier() const { return Min(1 + mStreak / 8, 9); }
    bool IsNewBest() const { return mIsNewBest; }
    Outcome GetOutcome() const { return mOutcome; }

private:
    void AnnounceWave();
    void SendSquad();
    Vector3 FindEntry() const;
    void End(Outcome outcome);

    std::function<void(const Battle&)> mOnEnd;
    Handle<Ship> mShip = GetWorld().Spawn<Ship>();
    Handle<Boss> mBoss;
    Handle<TimerComponent> mBreak;
    Handle<TimerComponent> mNextSquad;
    int mWave = 0;
    int mSquadsLeft = 0;
    int mScore = 0;
    int mStreak = 0;
    int mShieldsSeen = 0;
    bool mIsNewBest = false;
    Outcome mOutcome = Outcome::Undecided;
};

}  // namespace shooter
