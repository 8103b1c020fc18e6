#include "Menus.h"

#include "Controls.h"
#include "Sheet.h"

namespace yacht
{
namespace
{

void ShowTitle(World& world);
void PlayMatch(World& world);

int GetRivalRolls(World& world)
{
    return Clamp(world.GetSave().Get("rival rolls", 2), 1, kRollsInTurn);
}

void ApplySettings(World& world)
{
    const SaveSlot& save = world.GetSave();
    world.GetSystem<Translations>().SetLanguage(save.Get("language", "en") == "ja" ? "ja" : "en");
    world.GetAudio().SetGroupVolume("music", save.Get("music", true) ? 0.45f : 0);
}

/// A menu whose texts come from the string table.
class Menu : public UiMenu
{
public:
    Menu(ActorInit& init, const char* headingKey, Anchor anchor = Anchor::Center) : UiMenu(init, {}, anchor)
    {
        SetAlign(TextAlign::Center);
        SetMinWidth(290);
        mHeading = AddHeading(UiText::FromKey(headingKey));
    }

    Handle<UiButton> AddItem(const char* key, const std::function<void()>& onClick)
    {
        const Handle<UiButton> button = AddButton(UiText::FromKey(key), [this, onClick] {
            GetAudio().Play("yacht/hold.wav", {.whilePaused = true});
            onClick();
        });
        button->SetName(key);
        return button;
    }

    void AddScene(const char* key, const World::Setup& scene)
    {
        AddItem(key, [this, scene] { GetWorld().ReplaceScene(scene); });
    }

    void AddBest() { AddLabel(UiText::FromKey("best", {{"points", GetWorld().GetSave().Get("best", 0)}})); }

    void AddSettings()
    {
        World& world = GetWorld();
        AddItem("language", [&world] {
            world.GetSave().Set("language", world.GetSystem<Translations>().GetLanguage() == "en" ? "ja" : "en");
            ApplySettings(world);
        });
        AddToggle(UiText::FromKey("music"), world.GetSave().Get("music", true), [&world](bool isOn) {
            world.GetSave().Set("music", isOn);
            ApplySettings(world);
        });
    }

protected:
    Handle<UiLabel> mHeading;
};

class TitleMenu : public Menu
{
public:
    explicit TitleMenu(ActorInit& init) : Menu(init, "yacht", Anchor::Right)
    {
        World& world = GetWorld();
        mHeading->SetFontSize(64);
        AddLabel(UiText::FromKey("pitch"))->SetFontSize(15);
        AddBest();
        AddScene("play", PlayMatch);
        mRival = AddItem("rival", [&world] { world.GetSave().Set("rival rolls", GetRivalRolls(world) % 3 + 1); });
        AddSettings();
        AddItem("quit", [&world] { world.Quit(); });
        AddLabel(UiText::FromKey("help menu"))->SetFontSize(13);
        NameRival();
        mHand->Roll();
    }

    void UpdateActor(float /*deltaTime*/) override { NameRival(); }

private:
    void NameRival()
    {
        const int rolls = GetRivalRolls(GetWorld());
        const std::string name = GetWorld().GetSystem<Translations>().Get(Match::GetRivalKey(rolls));
        mRival->SetText(UiText::FromKey("rival", {{"name", name}, {"count", rolls}}));
    }

    Handle<Hand> mHand = GetWorld().Spawn<Hand>([this] { After(3, [this] { mHand->Roll(); }); });
    Handle<UiButton> mRival;
};

class PauseMenu : public Menu
{
public:
    explicit PauseMenu(ActorInit& init) : Menu(init, "paused")
    {
        GetWorld().SetPaused(true);
        OnCancel([this] { Resume(); });
        AddItem("resume", [this] { Resume(); });
        AddScene("restart", PlayMatch);
        AddSettings();
        AddScene("title", ShowTitle);
    }

    void UpdateActor(float /*deltaTime*/) override
    {
        if (GetInput().WasPressed("pause")) Resume();
    }

private:
    void Resume()
    {
        GetWorld().SetPaused(false);
        Destroy();
    }
};

void ShowResult(World& world, int yours, int theirs)
{
    const Handle<Menu> menu = world.Spawn<Menu>(yours > theirs ? "won" : yours < theirs ? "lost" : "drawn");
    menu->AddLabel(UiText::FromKey("result", {{"yours", yours}, {"theirs", theirs}}))->SetFontSize(26);
    if (yours > world.GetSave().Get("best", 0))
    {
        world.GetSave().Set("best", yours);
        menu->AddLabel(UiText::FromKey("new best"))->SetColor(kRed);
    }
    else
        menu->AddBest();
    menu->AddScene("again", PlayMatch);
    menu->AddScene("title", ShowTitle);

    world.GetAudio().Play(yours > theirs ? "yacht/win.ogg" : "yacht/lose.ogg");
    if (yours > theirs) menu->Every(0.5f, [&world] { Celebrate(world, 30); });
}

void ShowTitle(World& world)
{
    world.Spawn<Table>();
    world.Spawn<TitleMenu>();
}

void PlayMatch(World& world)
{
    world.Spawn<Table>();
    const Handle<Match> match = world.Spawn<Match>(GetRivalRolls(world));
    world.Spawn<Sheet>(match);
    world.Spawn<Controls>(match);
    match->Watch([&world, match] {
        if (match->IsOver()) ShowResult(world, match->GetCard(You).GetTotal(), match->GetCard(Rival).GetTotal());
    });
}

}  // namespace

void Start(World& world)
{
    world.GetInput().Bind("roll", {Key::R, GamepadButton::West});
    world.GetInput().Bind("pause", {Key::Escape, GamepadButton::Start});
    world.GetSystem<Translations>().Load("yacht/strings.csv");
    // Now, so that no moment of triumph waits for a file to be decoded.
    for (const char* sound :
         {"clack.wav", "combination.ogg", "hold.wav", "lose.ogg", "shake.wav", "thud.wav", "win.ogg", "write.wav"})
        world.GetAssets().LoadSound(std::string("yacht/") + sound);
    for (int face = 0; face <= 6; ++face) world.GetAssets().LoadTexture("yacht/face" + std::to_string(face) + ".png");
    ApplySettings(world);
    world.GetAudio().PlayMusic("yacht/music.ogg");
    ShowTitle(world);
}

void Pause(World& world)
{
    world.Spawn<PauseMenu>();
}

}  // namespace yacht
