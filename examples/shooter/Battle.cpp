#include "Battle.h"

#include "Effects.h"
#include "Shots.h"

namespace shooter
{
namespace
{

/// So many squads come, one after another, each with these enemies.
struct Wave
{
    int squads, darts, gunners, spinners;
};

constexpr Wave kWaves[Battle::kWaveCount] = {{2, 6, 0, 0}, {3, 4, 2, 0}, {3, 6, 0, 1}, {3, 5, 2, 1}, {3, 8, 1, 2}};

}  // namespace

Battle::Battle(ActorInit& init, std::function<void(const Battle&)> onEnd) : Actor(init), mOnEnd(std::move(onEnd))
{
    AnnounceWave();
}

void Battle::UpdateActor(float /*deltaTime*/)
{
    if (mOutcome != Outcome::Undecided) return;
    if (!mShip) return End(Outcome::Lost);
    if (mShip->GetShields() < mShieldsSeen) mStreak = 0;
    mShieldsSeen = mShip->GetShields();

    if (mBreak) return;
    if (mWave > kWaveCount && !mBoss) return End(Outcome::Won);
    if (!mNextSquad && !GetWorld().Find<Enemy>()) AnnounceWave();
}

void Battle::CountKill(int points)
{
    if (mOutcome != Outcome::Undecided) return;
    mScore += points * GetMultiplier();
    ++mStreak;
    // Saved at once, so that a record outlives a game that is left half way.
    if (mScore <= GetWorld().GetSave().Get("best", 0)) return;
    GetWorld().GetSave().Set("best", mScore);
    mIsNewBest = true;
}

void Battle::AnnounceWave()
{
    ++mWave;
    ClearBullets(GetWorld());
    mShip->Refit(2 + (mWave - 1) / 2);
    GetAudio().Play("shooter/wave.ogg");
    GetAudio().PlayMusic(mWave > kWaveCount ? "shooter/boss.ogg" : "shooter/waves.ogg");
    if (mWave > kWaveCount)
    {
        ShowRing(GetWorld(), {}, kViolet, 30, 6, 2.5f);
        mBreak = After(2, [this] { mBoss = GetWorld().Spawn<Boss>(); });
        return;
    }
    mSquadsLeft = kWaves[mWave - 1].squads;
    mBreak = After(1.5f, [this] { SendSquad(); });
}

void Battle::SendSquad()
{
    if (!mShip) return;
    const Wave& wave = kWaves[mWave - 1];
    const Vector3 nest = FindEntry();
    for (int i = 0; i < wave.darts; ++i) GetWorld().Spawn<Dart>(nest + ToDirection(Degrees(360) * i / wave.darts) * 2);
    for (int i = 0; i < wave.gunners; ++i) GetWorld().Spawn<Gunner>(FindEntry());
    for (int i = 0; i < wave.spinners; ++i) GetWorld().Spawn<Spinner>(FindEntry());
    if (--mSquadsLeft > 0) mNextSquad = After(3.5f, [this] { SendSquad(); });
}

Vector3 Battle::FindEntry() const
{
    for (;;)
    {
        const Vector3 place = KeepInside(GetWorld().GetRandom().InBox(-kCorner, kCorner), 3);
        if (Distance(place, mShip->GetPosition()) > 11) return place;
    }
}

void Battle::End(Outcome outcome)
{
    World& world = GetWorld();
    if (outcome == Outcome::Won) CountKill(200 * mShip->GetShields());
    mOutcome = outcome;
    if (outcome == Outcome::Won)
    {
        ClearBullets(world);
        for (const Handle<Enemy>& enemy : world.FindAll<Enemy>()) enemy->Hurt(1000);
    }
    GetAudio().StopMusic(1);
    GetAudio().Play(outcome == Outcome::Won ? "shooter/win.ogg" : "shooter/lose.ogg");
    world.SetTimeScale(0.35f);
    After(0.8f, [this] {
        GetWorld().SetTimeScale(1);
        mOnEnd(*this);
    });
}

}  // namespace shooter
