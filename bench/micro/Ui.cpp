// Times input actions and the game's UI, in CPU time. To leave out the driver's drawing, run it with
// GALLIUM_NOOP=true GALLIUM_THREAD=0.
//
// An action's baseline is what a game would otherwise write: a std::unordered_map from a name to its keys and buttons.
// A UI's baseline is the same UI measured, laid out and painted every frame, as an immediate-mode UI would be.
// For drawing, it is the least that a game could make by hand: one plain sprite and one text for each button.
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>

#include <unordered_map>

using namespace koro;

namespace
{

/// Nanoseconds for each call, over at least a fifth of a second.
template <class Work>
double TimeEach(Work work)
{
    int call = 0;
    return 1e6 * TimeEachCpuMs(200, [&] { work(call++); });
}

void Report(const std::string& what, double koro, double baseline)
{
    fmt::print("{:<46} {:>12.1f} {:>12.1f} {:>8.1f}x\n", what, koro, baseline, baseline / koro);
}

/// `count` is a power of two.
void TimeActions(int count)
{
    const std::string what = fmt::format("look up one of {} actions", count);
    if (!IsWanted(what)) return;
    struct Controls
    {
        std::vector<Key> keys;
        std::vector<GamepadButton> buttons;
    };
    Input input;
    std::unordered_map<std::string, Controls> byName;
    std::vector<std::string> names;
    for (int i = 0; i < count; ++i)
    {
        names.push_back(fmt::format("action {}", i));
        const auto key = Key(int(Key::A) + i % 26);
        const auto button = GamepadButton(i % 15);
        input.Bind(names.back(), {key, Key::Space, button});
        byName[names.back()] = {{key, Key::Space}, {button}};
    }
    input.Press(GamepadButton::South);
    input.BeginStep();

    const auto nameOf = [&](int i) { return names[std::size_t(i & (count - 1))].c_str(); };
    [[maybe_unused]] volatile bool sink = false;
    const double koro = TimeEach([&](int i) { sink = input.IsHeld(nameOf(i)); });
    const double baseline = TimeEach([&](int i) {
        const Controls& controls = byName.at(nameOf(i));
        bool isHeld = false;
        for (const Key key : controls.keys) isHeld |= input.IsHeld(key);
        for (const GamepadButton button : controls.buttons) isHeld |= input.IsHeld(button);
        sink = isHeld;
    });
    Report(what, koro, baseline);
}

std::vector<Handle<UiButton>> SpawnButtons(World& world, int buttonCount, int columns)
{
    const Handle<UiPanel> panel = world.Spawn<UiPanel>(Anchor::Center, UiLayout::Grid(columns));
    std::vector<Handle<UiButton>> buttons;
    buttons.reserve(static_cast<std::size_t>(buttonCount));
    for (int i = 0; i < buttonCount; ++i) buttons.push_back(panel->AddButton(fmt::format("Item {}", i)));
    return buttons;
}

void TimeUi(int buttonCount, int columns)
{
    if (!IsWanted(fmt::format("{} buttons, stepped", buttonCount))) return;
    World world;
    const auto frame = [&] {
        world.Step();
        world.PrepareFrame();
    };
    const double empty = TimeEach([&](int) { frame(); });

    const std::vector<Handle<UiButton>> buttons = SpawnButtons(world, buttonCount, columns);
    const Handle<UiBox> panel = buttons[0]->GetBox();
    panel->Focus();
    UiSystem& ui = world.GetSystem<UiSystem>();
    const double everything = TimeEach([&](int i) {
        panel->SetOpacity(i % 2 == 0 ? 1 : 0.9f);
        for (const Handle<UiButton>& button : buttons) button->SetGrow(float(i % 2));
        frame();
    });

    const auto report = [&](const char* what, double time) {
        Report(fmt::format("{} buttons, stepped, {}", buttonCount, what), time, everything);
    };
    report("idle", TimeEach([&](int) { frame(); }));
    report("one text changing", TimeEach([&](int i) {
               buttons[0]->SetText(std::to_string(i % 1000));
               frame();
           }));
    report("mouse moving to another", TimeEach([&](int i) {
               world.GetInput().MoveMouseTo(buttons[std::size_t(i % buttonCount)]->GetRect().GetCenter());
               frame();
           }));
    if (!ui.GetFocus()) throw Error("the UI lost its focus, so the figures are of less work than they say.");
    fmt::print("{:<46} {:>12.1f}\n", "  (a frame with no UI, which these include)", empty);
}

double TimeDrawing(const World::Setup& setup)
{
    Game game({.headless = true, .samples = 1});
    setup(game.GetWorld());
    const auto frame = [&](int) {
        game.Step();
        game.Draw();
    };
    frame(0);  // compiles the shaders
    return TimeEach(frame);
}

void TimeIdleDrawing(int buttonCount, int columns)
{
    const std::string what = fmt::format("{} buttons, idle and drawn", buttonCount);
    if (!IsWanted(what)) return;
    std::vector<Rect> places;
    const double koro = TimeDrawing([&](World& world) {
        for (const Handle<UiButton>& button : SpawnButtons(world, buttonCount, columns))
            places.push_back(button->GetRect());
    });
    const double byHand = TimeDrawing([&](World& world) {
        const TextureRef plain = Texture::Create(Image(1, 1, Color::Gray()));
        for (std::size_t i = 0; i < places.size(); ++i)
        {
            const Handle<Actor> button = world.Spawn<Actor>();
            const Vector2 center = world.GetScreen().PixelToSprite(places[i].GetCenter());
            button->SetPosition({center.x, center.y, 0});
            button->AddComponent<SpriteComponent>(plain)->SetSize(places[i].GetSize());
            button->AddComponent<TextComponent>(fmt::format("Item {}", i), places[i].height / 2);
        }
    });
    Report(what, koro, byHand);
}

}  // namespace

int main()
{
    fmt::print("{:<46} {:>12} {:>12} {:>9}\n", "nanoseconds", "Koro", "baseline", "ratio");
    TimeActions(8);
    TimeActions(1024);
    TimeUi(15, 1);
    TimeUi(1000, 25);
    TimeIdleDrawing(15, 1);
    TimeIdleDrawing(1000, 25);
}
