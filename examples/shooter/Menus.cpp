#include "Menus.h"

#include "Effects.h"
#include "Hud.h"

namespace shooter
{
namespace
{

void ShowTitle(World& world);
void PlayBattle(World& world);

Handle<UiMenu> OpenMenu(World& world, const char* heading, Color color, Anchor anchor = Anchor::Center)
{
    const Handle<UiMenu> menu = world.Spawn<UiMenu>("", anchor);
    menu->SetAlign(TextAlign::Center);
    menu->SetMinWidth(280);
    const Handle<UiLabel> label = menu->AddHeading(heading);
    label->SetFontSize(42);
    label->SetColor(color);
    return menu;
}

void AddSceneButton(UiMenu& menu, const char* text, void (*scene)(World&))
{
    menu.AddButton(text, [&world = menu.GetWorld(), scene] { world.ReplaceScene(scene); });
}

std::string DescribeBest(World& world)
{
    return "Best " + std::to_string(world.GetSave().Get("best", 0));
}

class Pauser : public Actor
{
public:
    Pauser(ActorInit& init, Handle<Battle> battle) : Actor(init), mBattle(battle) { SetUpdatesWhilePaused(true); }

    void UpdateActor(float /*deltaTime*/) override
    {
        if (mBattle->GetOutcome() != Outcome::Undecided) return;
        if (GetInput().WasPressed("pause")) return mMenu ? Resume() : Pause();
        if (GetInput().WasGamepadDisconnected() && !mMenu) Pause();
    }

private:
    void Pause()
    {
        GetWorld().SetPaused(true);
        mMenu = OpenMenu(GetWorld(), "PAUSED", kCyan);
        mMenu->OnCancel([this] { Resume(); });
        mMenu->AddButton("Resume", [this] { Resume(); });
        AddSceneButton(*mMenu, "Restart", PlayBattle);
        AddSceneButton(*mMenu, "Title", ShowTitle);
    }

    void Resume()
    {
        GetWorld().SetPaused(false);
        mMenu->Destroy();
    }

    Handle<Battle> mBattle;
    Handle<UiMenu> mMenu;
};

void ShowResult(const Battle& battle)
{
    World& world = battle.GetWorld();
    const bool isWon = battle.GetOutcome() == Outcome::Won;
    const Handle<UiMenu> menu = OpenMenu(world, isWon ? "VICTORY" : "SHIP LOST", isWon ? kGreen : kPink);
    menu->AddHeading(std::to_string(battle.GetScore()));
    menu->AddLabel(battle.IsNewBest() ? "A new best!" : DescribeBest(world))->SetColor(kAmber);
    AddSceneButton(*menu, "Play again", PlayBattle);
    AddSceneButton(*menu, "Title", ShowTitle);
    if (!isWon) return;
    menu->Every(0.25f, [&world, random = Random()]() mutable {
        const Vector3 place = random.InBox(-kCorner, kCorner);
        ThrowSparks(world, place, Color::FromHsv(Degrees(random.Float(0, 360)), 0.7f, 1), 150, 22);
    });
}

void ShowTitle(World& world)
{
    world.Spawn<Arena>();
    world.Spawn<Boss>();
    world.Spawn<ControlsLabel>();
    world.GetAudio().PlayMusic("shooter/waves.ogg");

    const Handle<UiMenu> menu = OpenMenu(world, "STARWELL", kCyan, Anchor::Left);
    menu->AddLabel("Five waves guard the well. Close it.")->SetFontSize(14);
    menu->AddLabel(DescribeBest(world))->SetColor(kAmber);
    AddSceneButton(*menu, "Play", PlayBattle);
    menu->AddButton("Quit", [&world] { world.Quit(); });
}

void PlayBattle(World& world)
{
    world.Spawn<Arena>();
    const Handle<Battle> battle = world.Spawn<Battle>(ShowResult);
    world.Spawn<Hud>(battle);
    world.Spawn<Pauser>(battle);
}

}  // namespace

void Start(World& world)
{
    Input& input = world.GetInput();
    input.Bind("move", {Binding::Wasd(), GamepadStick::Left, Binding::Dpad()});
    input.Bind("aim", {Binding::Arrows(), GamepadStick::Right});
    input.Bind("swarm", {Key::E, MouseButton::Right, GamepadButton::RightTrigger, GamepadButton::RightShoulder});
    input.Bind("dash", {Key::Space, GamepadButton::LeftTrigger, GamepadButton::LeftShoulder});
    input.Bind("pause", {Key::Escape, GamepadButton::Start});
    input.ShowTouchControls({"move", "aim", "dash", "swarm", "pause"});

    // These would otherwise be read and decoded in the middle of the first battle that needs them.
    for (const char* sound : {"blast.ogg", "boss.ogg", "dash.wav", "hit.wav", "hurt.ogg", "lose.ogg", "shot.wav",
                              "swarm.ogg", "volley.wav", "wave.ogg", "win.ogg"})
        world.GetAssets().LoadSound(std::string("shooter/") + sound);
    for (const char* model : {"dart", "gunner", "ship", "spinner"})
        world.GetAssets().LoadModel(std::string("shooter/") + model + ".obj");
    for (const char* picture : {"amber", "blue", "cyan", "green", "pink", "ring", "violet"})
        world.GetAssets().LoadTexture(std::string("shooter/") + picture + ".png");

    UiTheme theme;
    theme.layoutSize = kLayoutSize;
    theme.fontSize = 18;
    theme.headingSize = 28;
    theme.margin = 12;
    theme.accent = kCyan;
    theme.track = Color::FromHex(0x232A4C);
    theme.backdrop = Color::FromHex(0x04040F, 0.2f);
    theme.panel = {.color = Color::FromHex(0x080A1E, 0.94f), .radius = 10, .border = kCyan.WithAlpha(0.5f)};
    world.GetSystem<UiSystem>().SetTheme(theme);
    ShowTitle(world);
}

}  // namespace shooter
