#include "Session.h"

#include "Level.h"

namespace platformer
{

Session::Session(ActorInit& init, std::string character, Phase phase)
    : Actor(init), mCharacter(std::move(character)), mPhase(phase), mHero(SpawnLevel(GetWorld(), mCharacter))
{
    SetUpdatesWhilePaused(true);
    GetInput().Bind("pause", {Key::Escape, Key::P, GamepadButton::Start});
    GetInput().ShowTouchControls({"move", "jump", "pause"});
    GetAudio().PlayMusic("platformer/music.ogg", {.volume = 0.6f});
    // A sound would otherwise be read and decoded in the frame that first plays it.
    for (const char* sound : {"checkpoint", "coin", "gem", "glide", "hurt", "jump", "land", "lose", "spring", "win"})
        GetAssets().LoadSound(std::string("platformer/") + sound + ".ogg");

    UiTheme theme = UiTheme::Light();
    theme.accent = Color::FromHex(0xE5413A);
    theme.backdrop = Color::Transparent();
    theme.margin = 24;
    theme.layoutSize = Vector2{960, 540};
    GetWorld().GetSystem<UiSystem>().SetTheme(theme);

    if (phase == Phase::Title)
        ShowTitle();
    else
        (mHud = GetWorld().Spawn<Hud>())->Show(mHero->tally, 0);
}

void Session::UpdateActor(float deltaTime)
{
    if (mPhase != Phase::Playing) return;
    if (!GetWorld().IsPaused()) mSeconds += deltaTime;
    mHud->Show(mHero->tally, mSeconds);
    if (mHero->tally.hasWon)
        Finish(Phase::Won);
    else if (mHero->tally.hearts == 0)
        Finish(Phase::Lost);
    else if (GetInput().WasPressed("pause") || (GetInput().WasGamepadDisconnected() && !mMenu))
        TogglePause();
}

int Session::GetScore() const
{
    const Tally& tally = mHero->tally;
    const int bonus = 500 * tally.hearts + 20 * Max(120 - static_cast<int>(mSeconds), 0);
    return 100 * tally.coins + 500 * tally.gems + (tally.hasWon ? bonus : 0);
}

void Session::ShowTitle()
{
    PoseHero();
    mMenu = GetWorld().Spawn<UiMenu>("", Anchor::Left);
    mMenu->SetPosition({40, 0, 0});
    const Handle<UiLabel> name = mMenu->AddHeading("Sky Hop");
    name->SetFontSize(60);
    name->SetColor(Color::FromHex(0xE5413A));
    mMenu->AddLabel("Reach the star under the red gate.");
    mMenu->AddLabel("Best " + std::to_string(GetWorld().GetSave().Get("best", 0)));
    AddSceneButton("Play", Phase::Playing);
    mMenu->AddButton("Quit", [this] { GetWorld().Quit(); });
}

void Session::TogglePause()
{
    GetWorld().SetPaused(!mMenu);
    if (mMenu) return mMenu->Destroy();
    mMenu = GetWorld().Spawn<UiMenu>("Paused");
    mMenu->AddButton("Resume", [this] { TogglePause(); });
    mMenu->OnCancel([this] { TogglePause(); });
    AddSceneButton("Restart", Phase::Playing);
    AddSceneButton("Title", Phase::Title);
}

void Session::Finish(Phase phase)
{
    mPhase = phase;
    if (mMenu) TogglePause();
    SaveSlot& save = GetWorld().GetSave();
    const int best = save.Get("best", 0);
    save.Set("best", Max(best, GetScore()));
    GetAudio().StopMusic(0.5f);
    if (phase == Phase::Won)
        PoseHero();
    else
        GetAudio().Play("platformer/lose.ogg");

    // The wait keeps a late press of the jump button from choosing something.
    After(1.2f, [this, best] {
        const bool hasWon = mPhase == Phase::Won;
        mMenu =
            GetWorld().Spawn<UiMenu>(hasWon ? "You made it!" : "Out of hearts", hasWon ? Anchor::Left : Anchor::Center);
        mMenu->AddLabel("Score " + std::to_string(GetScore()) + " in " + FormatTime(mSeconds));
        mMenu->AddLabel(GetScore() > best ? "A new best!" : "Best " + std::to_string(best));
        AddSceneButton("Play again", Phase::Playing);
        AddSceneButton("Title", Phase::Title);
    });
}

/// Takes it from the player, and has it face a camera that comes close and sways.
void Session::PoseHero()
{
    mHero->SetControlled(false);
    mHero->SetRotation(Quaternion(Vector3::UnitY(), Degrees(205)));
    const Handle<SpringArmComponent> arm = GetWorld().GetActiveCamera()->GetComponent<SpringArmComponent>();
    const auto sway = [arm](Angle yaw) {
        arm->SetSettings({.length = 3.8f, .offset = {-1.2f, 1.2f, 0.2f}, .yaw = yaw, .pitch = Degrees(9)});
    };
    TweenValue(Degrees(4), Degrees(22), 7, sway, {.ease = Ease::InOutSine, .repeat = kRepeatForever, .yoyo = true});
}

void Session::AddSceneButton(const char* text, Phase phase)
{
    mMenu->AddButton(text, [this, phase] {
        GetWorld().ReplaceScene(
            [character = mCharacter, phase](World& next) { next.Spawn<Session>(character, phase); });
    });
}

}  // namespace platformer
