#include "Hud.h"

#include "Props.h"

namespace platformer
{

Hud::Hud(ActorInit& init)
    : UiBox(init, Anchor::TopLeft, UiLayout::Row()), mCoinCount(GetWorld().FindAll<Coin>().size()),
      mGemCount(GetWorld().FindAll<Gem>().size())
{
    for (Handle<UiImage>& heart : mHearts) heart = AddIcon("platformer/heart.png");
    AddLabel("")->SetWidth(12);
    AddIcon("platformer/coin.png");
    mCoins = AddHeading("");
    AddLabel("")->SetWidth(12);
    AddIcon("platformer/gem.png");
    mGems = AddHeading("");
}

Handle<UiImage> Hud::AddIcon(const char* file)
{
    const Handle<UiImage> icon = AddImage(GetAssets().LoadTexture(file));
    icon->SetWidth(36);
    return icon;
}

void Hud::Show(const Tally& tally, float seconds)
{
    for (int i = 0; const Handle<UiImage>& heart : mHearts)
        heart->SetTint(i++ < tally.hearts ? Color::White() : Color::Black().WithAlpha(0.35f));
    mCoins->SetText(std::to_string(tally.coins) + "/" + std::to_string(mCoinCount));
    mGems->SetText(std::to_string(tally.gems) + "/" + std::to_string(mGemCount));
    mClock->SetText(FormatTime(seconds));

    const Input& input = GetInput();
    mControls->SetText(input.GetPrompt("move") + ": run     " + input.GetPrompt("jump") +
                       ": jump, then hold again to glide     " + input.GetPrompt("look") + ": look     " +
                       input.GetPrompt("pause") + ": pause");
}

std::string FormatTime(float seconds)
{
    const int whole = static_cast<int>(seconds);
    return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

}  // namespace platformer
