// A die to push about and roll, with a HUD, a score sheet and a pause menu, all by mouse, keyboard or gamepad.
// W A S D or the left stick moves, R or the West button rolls, the arrows or the D-pad reach the sheet, and Escape or
// Start opens the menu.
#include <koro/Koro.h>

using namespace koro;

namespace
{

class Table : public Actor
{
public:
    explicit Table(ActorInit& init) : Actor(init)
    {
        GetInput().Bind("move", {Binding::Wasd(), GamepadStick::Left});
        GetInput().Bind("roll", {Key::R, GamepadButton::West});
        GetInput().Bind("pause", {Key::Escape, GamepadButton::Start});
        SetUpdatesWhilePaused(true);
        mDie->SetPosition({-2.6f, 0, 0});
        mDie->Rotate({1, 2, 0}, Degrees(40));

        const Handle<UiBox> hud = GetWorld().Spawn<UiBox>(Anchor::TopLeft);
        mScore = hud->AddHeading("");
        mHint = hud->AddLabel("");
        ShowScoreSheet();
        ShowMenu();
    }

    void UpdateActor(float deltaTime) override
    {
        Input& input = GetInput();
        mScore->SetText(mName + ": " + std::to_string(mPoints));
        mHint->SetText(input.GetPrompt("roll") + " rolls, " + input.GetPrompt("pause") + " pauses");
        if (mRebind) mRebind->SetText(input.IsListening() ? "Press one..." : input.GetPrompt("roll"));
        if (input.WasPressed("pause")) mMenu ? CloseMenu() : ShowMenu();
        if (mMenu) return;

        const Vector2 move = input.GetVector("move") * mSpeed * deltaTime;
        mDie->Translate({move.x, move.y, 0});
        if (input.WasPressed("roll"))
        {
            mRoll = GetWorld().GetRandom().Int(1, 6);
            mDie->SetSpin({1, float(mRoll), 2}, Degrees(120) * float(mRoll));
            input.Rumble(0.4f, 0.1f);
        }
    }

private:
    void ShowScoreSheet()
    {
        const Handle<UiPanel> sheet = GetWorld().Spawn<UiPanel>(Anchor::Right, UiLayout::Grid(2));
        for (const char* row : {"Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Straight", "Chance"})
        {
            sheet->AddLabel(row);
            const Handle<UiButton> cell = sheet->AddButton("-");
            cell->SetWidth(64);
            cell->OnClick([this, cell] {
                mPoints += mRoll;
                cell->SetText(std::to_string(mRoll));
                cell->SetEnabled(false);
            });
        }
    }

    void ShowMenu()
    {
        World& world = GetWorld();
        world.SetPaused(true);
        mMenu = world.Spawn<UiMenu>("Paused");
        mMenu->OnCancel([this] { CloseMenu(); });
        mMenu->AddButton("Play", [this] { CloseMenu(); });

        const Handle<UiTextField> name = mMenu->AddTextField("Your name");
        name->SetText(mName);
        name->OnChange([this](const std::string& text) { mName = text; });
        mMenu->AddSlider("Speed", mSpeed, [this](float speed) { mSpeed = speed; }, {1, 6});
        mMenu->AddToggle("Dark theme", mIsDark, [this](bool isDark) {
            mIsDark = isDark;
            GetWorld().GetSystem<UiSystem>().SetTheme(isDark ? UiTheme{} : UiTheme::Light());
        });

        const Handle<UiBox> row = mMenu->AddRow();
        row->AddLabel("Roll with");
        mRebind = row->AddButton("", [this] { GetInput().ListenFor("roll"); });
        mRebind->SetWidth(160);
        mMenu->AddButton("Quit", [&world] { world.Quit(); });
    }

    void CloseMenu()
    {
        mMenu->Destroy();
        GetWorld().SetPaused(false);
    }

    Handle<Saikoro> mDie = GetWorld().Spawn<Saikoro>();
    Handle<UiMenu> mMenu;
    Handle<UiLabel> mScore;
    Handle<UiLabel> mHint;
    Handle<UiButton> mRebind;
    std::string mName = "さくら Sakura";
    int mPoints = 0;
    int mRoll = 1;
    float mSpeed = 4;
    bool mIsDark = true;
};

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Menus", .width = 960, .height = 540}, [](World& world) {
        world.SetClearColor(Color::FromHex(0x2E8B6A));
        world.Spawn<Camera>(Vector3{0, 0, -7})->SetPerspective(Degrees(35));
        world.Spawn<DirectionalLight>(Vector3{1, -1, 2});
        world.Spawn<Table>();
    });
}
