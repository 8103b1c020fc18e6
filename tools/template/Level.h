// One round: collect every coin, against the clock.
#pragma once

#include <koro/Koro.h>

class Player;

/// Fills an empty World with the whole game.
void StartLevel(koro::World& world);

class Coin : public koro::Actor
{
public:
    Coin(koro::ActorInit& init, koro::Vector3 position);

    void UpdateActor(float deltaTime) override;
};

class Level : public koro::Actor
{
public:
    static constexpr float kFloorSize = 14;
    static constexpr int kCoins = 8;

    explicit Level(koro::ActorInit& init);

    void UpdateActor(float deltaTime) override;

    int GetScore() const { return mScore; }
    bool IsWon() const { return mScore == kCoins; }

private:
    void ShowScore();

    koro::Handle<Player> mPlayer;
    koro::Handle<koro::TextComponent> mScoreText;
    koro::Handle<koro::TextComponent> mHintText;
    int mScore = 0;
    float mSeconds = 0;
};
