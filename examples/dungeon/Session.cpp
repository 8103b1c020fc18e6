#include "Session.h"

namespace dungeon
{

Session::Session(ActorInit& init, Phase phase) : Actor(init), mPhase(phase)
{
    SetUpdatesWhilePaused(true);
    Input& input = GetInput();
    input.Bind("move", {Binding::Wasd(), GamepadStick::Left});
    input.Bind("look", {Binding::Arrows(), GamepadStick::Right});
    input.Bind("attack", {MouseButton::Left, Key::Space, GamepadButton::West});
    input.Bind("pause", {Key::Escape, Key::P, GamepadButton::Start});
    input.LoadBindings(GetWorld().GetSave().Get("bindings", ""));
    input.ShowTouchControls({"move", "look", "attack", "pause"});
    GetAudio().PlayMusic("dungeon/music.ogg");
    GetWorld().GetSystem<UiSystem>().SetTheme({.layoutSize = Vector2{960, 540}, .backdrop = Color::Transparent()});
    SpawnLevel();
    if (phase == Phase::Playing) LoadAhead();

    const auto arm = GetWorld().Spawn<Camera>()->AddComponent<SpringArmComponent>(
        mHero, SpringArmSettings{.length = 3.8f, .offset = {0, 1.6f, 0}, .pitch = Degrees(16)});
    if (phase == Phase::Title)
    {
        arm->SetSettings({.length = 3, .offset = {1, 1.1f, 0}, .yaw = Degrees(-20), .pitch = Degrees(4)});
        mHero->Rotate(Vector3::UnitY(), Degrees(150));
        ShowMenu("Bone Keep", "Play");
        return;
    }
    arm->SetMouseLook(true);
    mHero->arm = arm;
    const Handle<UiBox> hud = GetWorld().Spawn<UiBox>(Anchor::TopLeft);
    (mHealth = hud->AddBar())->SetColor(Color::FromHex(0xE5413A));
    mHealth->SetWidth(240);
    mHint = hud->AddLabel("");
}

void Session::SpawnLevel()
{
    World& world = GetWorld();
    world.SetAmbientLight(Color::FromHex(0x8FA8FF), 0.16f);
    world.Spawn<PostEffects>();

    LevelSystem& levels = world.GetSystem<LevelSystem>();
    levels.SpawnAs<Hero>("Hero");
    levels.SpawnAs<Skeleton>("Skeleton");
    levels.SpawnAs<Pickup>("Potion", Loot::Potion);
    levels.SpawnAs<Chest>("Chest");
    levels.SpawnAs<Door>("Door");
    levels.SpawnAs<Torch>("Torch");
    const Handle<LevelComponent> level = world.Spawn<Actor>()->AddComponent<LevelComponent>("dungeon/level.glb");
    mHero = world.Find<Hero>();
    level->Get("Exit")->GetComponent<TriggerComponent>()->SetOnContactBegin([this](const BodyTouch& touch) {
        if (touch.actor == mHero && mPhase == Phase::Playing) Finish(Phase::Won);
    });
}

/// Each of these would otherwise hold up the frame that first needs it.
void Session::LoadAhead()
{
    for (const char* sound : {"hit", "lose", "open", "swing", "take", "win"})
        GetAssets().LoadSound(std::string("dungeon/") + sound + ".ogg");
    GetAssets().LoadModel("dungeon/key.glb");
    GetWorld().GetSystem<NavigationSystem>().Prepare(GetAssets().LoadModel("dungeon/level.glb")->bounds,
                                                     mHero->GetComponent<CharacterComponent>()->GetSettings());
}

void Session::UpdateActor(float deltaTime)
{
    if (mPhase != Phase::Playing) return;
    if (!GetWorld().IsPaused()) mSeconds += deltaTime;
    mHealth->SetValue(mHero->GetHealth());
    const std::string controls =
        GetInput().GetPrompt("move") + ": run    " + GetInput().GetPrompt("attack") + ": swing";
    mHint->SetText(mSeconds < 6 ? controls : mHero->keys > 0 ? "You have a key. Go upstairs." : "Find a way out.");
    if (mHero->GetHealth() == 0) return Finish(Phase::Lost);
    if (GetInput().WasPressed("pause")) TogglePause();
}

void Session::TogglePause()
{
    GetWorld().SetPaused(!mMenu);
    if (mMenu) return mMenu->Destroy();
    mMenu = GetWorld().Spawn<UiMenu>("Paused");
    mMenu->AddButton("Resume", [this] { TogglePause(); });
    mMenu->OnCancel([this] { TogglePause(); });
    const auto save = [this] { GetWorld().GetSave().Set("bindings", GetInput().SaveBindings()); };
    mMenu->AddRebindButton("Swing", "attack", save);
    const Handle<UiBox> grid = mMenu->AddGrid(2);
    grid->AddRebindButton("Forward", "move", save)->SetPart(BindingPart::Up);
    grid->AddRebindButton("Back", "move", save)->SetPart(BindingPart::Down);
    grid->AddRebindButton("Left", "move", save)->SetPart(BindingPart::Left);
    grid->AddRebindButton("Right", "move", save)->SetPart(BindingPart::Right);
    mMenu->AddButton("Give up",
                     [this] { GetWorld().FadeToScene([](World& next) { next.Spawn<Session>(Phase::Title); }); });
}

void Session::Finish(Phase phase)
{
    mPhase = phase;
    mHero->arm = nullptr;
    const bool hasWon = phase == Phase::Won;
    SaveSlot& save = GetWorld().GetSave();
    if (hasWon && (!save.Has("best") || mSeconds < save.Get<Result>("best").seconds))
        save.Set("best", Result{mSeconds, mHero->GetHealth()});
    GetAudio().Play(hasWon ? "dungeon/win.ogg" : "dungeon/lose.ogg");
    // The wait keeps a late swing from choosing something.
    After(1.2f, [this, hasWon] { ShowMenu(hasWon ? "You escaped!" : "You died", "Play again"); });
}

void Session::ShowMenu(const char* heading, const char* play)
{
    const auto describe = [](Result win) {
        return std::to_string(int(win.seconds)) + " s, with " + std::to_string(std::lround(100 * win.health)) +
               "% health";
    };
    World& world = GetWorld();
    mMenu = world.Spawn<UiMenu>(heading, Anchor::Right);
    if (mPhase == Phase::Won) mMenu->AddLabel("In " + describe({mSeconds, mHero->GetHealth()}));
    if (world.GetSave().Has("best")) mMenu->AddLabel("Best: " + describe(world.GetSave().Get<Result>("best")));
    mMenu->AddButton(play, [&world] { world.FadeToScene([](World& next) { next.Spawn<Session>(Phase::Playing); }); });
    mMenu->AddButton("Quit", [&world] { world.Quit(); });
}

}  // namespace dungeon
