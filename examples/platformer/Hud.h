// What is written over the game: hearts, coins and gems, the clock, and the controls of the device in use.
#pragma once

#include "Hero.h"

namespace platformer
{

class Hud : public UiBox
{
public:
    /// It counts the coins and gems that there are to find, so spawn the level first.
    explicit Hud(ActorInit& init);

    void Show(const Tally& tally, float seconds);

private:
    Handle<UiImage> AddIcon(const char* file);

    std::size_t mCoinCount;
    std::size_t mGemCount;
    std::array<Handle<UiImage>, kMaxHearts> mHearts;
    Handle<UiLabel> mCoins;
    Handle<UiLabel> mGems;
    Handle<UiLabel> mClock = GetWorld().Spawn<UiBox>(Anchor::TopRight)->AddHeading("");
    Handle<UiLabel> mControls = GetWorld().Spawn<UiBox>(Anchor::Bottom)->AddLabel("");
};

/// As "1:05".
std::string FormatTime(float seconds);

}  // namespace platformer
