// A scripted player of yacht, for its tests and for bench-games.
#pragma once

#include "../../../examples/yacht/Match.h"
#include "../../../examples/yacht/Menus.h"

#include <koro/Koro.h>

#include <cmath>

namespace yacht
{

enum class Device
{
    Keyboard,
    Gamepad,
    Mouse
};

/// Looks at the game as a person would, and acts on it only through injected input.
struct YachtPlayer
{
    explicit YachtPlayer(Device playsWith, const std::string& saves = {}, std::uint64_t seed = 1,
                         const std::string& record = {})
        : game({.headless = true, .seed = seed, .saveFolder = saves, .record = record}), device(playsWith)
    {
        Start(world);
        Wait(2);
    }

    Match& GetMatch()
    {
        if (!match) match = world.Find<Match>();
        return *match;
    }
    Handle<UiWidget> Find(const std::string& name) const { return world.FindByName(name).As<UiWidget>(); }
    bool Sees(const std::string& text) const
    {
        for (const Handle<UiLabel>& label : world.FindAll<UiLabel>())
            if (label->IsVisible() && label->GetText() == text) return true;
        return false;
    }

    void Wait(int steps)
    {
        for (int i = 0; i < steps; ++i) game.Step();
    }
    template <class Control>
    void Tap(Control control)
    {
        world.GetInput().Press(control);
        world.GetInput().Release(control);
    }
    void Tap(Key key, GamepadButton button) { device == Device::Gamepad ? Tap(button) : Tap(key); }
    void Click(Vector2 pixel)
    {
        world.GetInput().MoveMouseTo(pixel);
        Tap(MouseButton::Left);
    }

    /// One press on the way to a button. Returns whether it was the press of the button itself.
    bool Approach(const std::string& name)
    {
        const Handle<UiWidget> target = Find(name), focus = world.GetSystem<UiSystem>().GetFocus();
        const Vector2 way = target->GetRect().GetCenter() - (focus ? focus->GetRect().GetCenter() : Vector2{});
        if (device == Device::Mouse)
            Click(target->GetRect().GetCenter());
        else if (focus == target)
            Tap(Key::Enter, GamepadButton::South);
        else if (std::abs(way.x) > 5)
            way.x < 0 ? Tap(Key::Left, GamepadButton::DpadLeft) : Tap(Key::Right, GamepadButton::DpadRight);
        else
            way.y < 0 ? Tap(Key::Up, GamepadButton::DpadUp) : Tap(Key::Down, GamepadButton::DpadDown);
        return device == Device::Mouse || focus == target;
    }
    void Choose(const std::string& name)
    {
        for (int presses = 0; !Approach(name); ++presses, game.Step())
            if (presses > 30) throw Error("the focus does not reach " + name);
        Wait(3);
    }

    /// Plays well, or else rolls once and takes the row that scores least.
    void Step()
    {
        const Match& now = GetMatch();
        if (now.IsOver())
            Approach("again");
        else if (now.CanWrite())
            Decide(now);
        else if (now.CanRoll())
            Approach("roll");
        if (!now.CanWrite()) plan.reset();
        game.Step();
    }
    void Decide(const Match& now)
    {
        const Card& card = now.GetCard(You);
        const Faces& faces = now.GetHand().GetFaces();
        if (!plan) plan = triesToWin && now.CanHold() ? ChooseHolds(card, faces) : DiceSet().set();
        std::string button = "roll";
        for (std::size_t die = 0; die < kDiceCount; ++die)
            if ((*plan)[die] != now.GetHand().GetHolds()[die]) button = "die " + std::to_string(die);
        Row row = ChooseRow(card, faces);
        for (const Row other : kRows)
            if (!triesToWin && !card.points[other] && Score(other, faces) < Score(row, faces)) row = other;
        Approach(plan->all() ? kRowKeys[row] : button);
    }

    template <class Condition>
    void WaitUntil(Condition isDone, bool plays = false)
    {
        for (int steps = 0; !isDone(); ++steps, plays ? Step() : game.Step())
            if (steps > 40000) throw Error("the game is stuck in round " + std::to_string(GetMatch().GetRound()));
    }
    void PlayToEnd()
    {
        WaitUntil([this] { return GetMatch().IsOver(); }, true);
        Wait(2);
    }
    void Roll()
    {
        Tap(Key::R, GamepadButton::West);
        Wait(1);
        WaitUntil([this] { return GetMatch().HasResult(); });
    }

    Game game;
    World& world = game.GetWorld();
    Device device;
    bool triesToWin = true;
    Handle<Match> match;
    std::optional<DiceSet> plan;
};

}  // namespace yacht
