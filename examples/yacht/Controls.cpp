#include "Controls.h"

#include "Menus.h"

namespace yacht
{
namespace
{

constexpr Key kHoldKeys[] = {Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5};

const char* GetAdviceKey(const Match& match)
{
    if (match.GetSide() == Rival) return "advice wait";
    if (match.CanHold()) return "advice hold";
    if (match.CanWrite()) return "advice write";
    return match.CanRoll() ? "advice roll" : nullptr;
}

}  // namespace

Controls::Controls(ActorInit& init, Handle<Match> match) : UiPanel(init, Anchor::BottomLeft), mMatch(match)
{
    SetPadding(10);
    SetGap(5);
    SetMinWidth(600);
    const Handle<UiBox> row = AddRow();
    for (std::size_t die = 0; die < kDiceCount; ++die)
    {
        mDice[die] = row->AddButton("", [match, die] { match->ToggleHold(die); });
        mDice[die]->SetName("die " + std::to_string(die));
        mDice[die]->SetWidth(46);
        mDice[die]->SetHeight(46);
    }
    mRoll = row->AddButton("", [match] { match->Roll(); });
    mRoll->SetName("roll");
    mRoll->SetGrow(1);
    mHelp = AddLabel("");
    mHelp->SetFontSize(13);
    mHelp->SetAlign(TextAlign::Center);

    const Handle<UiBox> status = GetWorld().Spawn<UiBox>(Anchor::TopLeft, UiLayout::Row());
    status->SetGap(18);
    mRound = status->AddLabel("");
    mRound->SetColor(kGold);
    mAdvice = status->AddLabel("");
    match->Watch([this] { Show(); });
}

void Controls::UpdateActor(float /*deltaTime*/)
{
    World& world = GetWorld();
    const Input& input = GetInput();
    mHelp->SetText(UiText::FromKey(input.IsUsingGamepad() ? "help pad" : "help keys",
                                   {{"accept", input.GetLabel(GamepadButton::South)},
                                    {"roll", input.GetPrompt("roll")},
                                    {"pause", input.GetPrompt("pause")}}));
    if (world.IsPaused() || mMatch->IsOver()) return;

    if (input.WasPressed("pause") || input.WasGamepadDisconnected()) return Pause(world);
    for (std::size_t die = 0; die < kDiceCount; ++die)
        if (input.WasPressed(kHoldKeys[die])) mMatch->ToggleHold(die);
    if (input.WasPressed(MouseButton::Left))
        if (const std::optional<std::size_t> die = mMatch->GetHand().Pick(input.GetMousePosition()))
            mMatch->ToggleHold(*die);
    if (input.WasPressed("roll")) mMatch->Roll();
}

void Controls::Show()
{
    const Hand& hand = mMatch->GetHand();
    for (std::size_t die = 0; die < kDiceCount; ++die)
    {
        const bool isHeld = hand.GetHolds()[die];
        const int face = isHeld || mMatch->HasResult() ? hand.GetFaces()[die] : 0;
        const TextureRef picture = GetAssets().LoadTexture("yacht/face" + std::to_string(face) + ".png");
        mDice[die]->SetSkin({.color = isHeld ? kGold : Color::White(), .radius = 9, .texture = picture});
        mDice[die]->SetEnabled(mMatch->CanHold());
    }
    mRoll->SetText(mMatch->GetSide() == You ? UiText::FromKey("roll", {{"count", mMatch->GetRollsLeft()}}) : "");
    mRoll->SetEnabled(mMatch->CanRoll());
    const bool isWaiting = !mMatch->CanRoll() && !mMatch->CanHold();
    if (std::exchange(mWasWaiting, isWaiting) && !isWaiting) mRoll->Focus();

    const char* advice = GetAdviceKey(*mMatch);
    mAdvice->SetText(advice ? UiText::FromKey(advice) : "");
    mRound->SetVisible(!mMatch->IsOver());
    SetVisible(!mMatch->IsOver());
    mRound->SetText(UiText::FromKey("round", {{"round", mMatch->GetRound()}}));
}

}  // namespace yacht
