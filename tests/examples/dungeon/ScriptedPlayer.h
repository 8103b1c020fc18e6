// A scripted player of the dungeon, for its tests and for bench-games.
#pragma once

#include "../../../examples/dungeon/Session.h"

namespace dungeon
{

/// Plays through injected input alone. It never turns the camera, so up on the stick is always +Z.
class ScriptedPlayer
{
public:
    explicit ScriptedPlayer(bool usesPad, const std::string& saves = "", const std::string& record = "")
        : game({.headless = true, .saveFolder = saves, .record = record}), mUsesPad(usesPad)
    {
        world.Spawn<Session>(Phase::Title);
        game.Step();
    }

    Phase GetPhase() const { return world.Find<Session>()->GetPhase(); }

    void Wait(int steps)
    {
        for (int i = 0; i < steps; ++i) game.Step();
    }

    void Tap(Key key, GamepadButton button)
    {
        for (const bool isDown : {true, false})
        {
            mUsesPad ? Hold(button, isDown) : Hold(key, isDown);
            game.Step();
        }
    }

    /// Waits for a menu, takes its first button, and waits for the new scene.
    void Start()
    {
        Steer({}, false);
        for (int i = 0; i < 200 && !world.Find<UiMenu>(); ++i) game.Step();
        game.Step();
        Tap(Key::Enter, GamepadButton::South);
        Wait(40);
        mPath.clear();
    }

    Phase Play(bool toWin, int steps = 9000)
    {
        for (int i = 0; i < steps && GetPhase() == Phase::Playing; ++i) Step(toWin);
        return GetPhase();
    }

    /// To lose, it walks into the hall and stands there.
    void Step(bool toWin)
    {
        const Handle<Hero> hero = world.Find<Hero>();
        const Vector3 place = hero->GetPosition();
        const Handle<Skeleton> foe = toWin ? FindFoe(place) : nullptr;
        if (foe)
            Steer(Normalize(Level(foe->GetPosition() - place)) * (IsAboutToStrike(*foe) ? -1.0f : 1.0f), true);
        else
            Steer(FindWay(place, toWin ? FindGoal(*hero) : Vector3{0, 0, 15}), false);
        game.Step();
    }

    Game game;
    World& world = game.GetWorld();

private:
    static Vector3 Level(Vector3 v) { return {v.x, 0, v.z}; }

    template <class Control>
    void Hold(Control control, bool isDown)
    {
        isDown ? world.GetInput().Press(control) : world.GetInput().Release(control);
    }

    void Steer(Vector3 way, bool swings)
    {
        if (std::exchange(mIsSwinging, swings) != swings)
            mUsesPad ? Hold(GamepadButton::West, swings) : Hold(MouseButton::Left, swings);
        if (mUsesPad) return world.GetInput().MoveStick(GamepadStick::Left, {way.x, way.z});
        Hold(Key::D, way.x > 0.38f);
        Hold(Key::A, way.x < -0.38f);
        Hold(Key::W, way.z > 0.38f);
        Hold(Key::S, way.z < -0.38f);
    }

    /// Only the king is worth stepping back from.
    static bool IsAboutToStrike(const Skeleton& foe)
    {
        const Handle<AnimatorLayer> arms = foe.GetComponent<AnimatorLayer>();
        return foe.GetScale().y > 1 && arms->IsPlaying() && arms->GetTime() > 0.1f && arms->GetTime() < 0.25f;
    }

    Handle<Skeleton> FindFoe(Vector3 place) const
    {
        for (const Handle<Skeleton>& skeleton : world.FindAll<Skeleton>())
            if (skeleton->GetHealth() > 0 && Distance(skeleton->GetPosition(), place) < 2.6f * skeleton->GetScale().y)
                return skeleton;
        return {};
    }

    /// Whatever has been dropped, the chest behind the crate, the first door, the king and the way out.
    Vector3 FindGoal(const Hero& hero) const
    {
        for (const Handle<Pickup>& pickup : world.FindAll<Pickup>())
            if (pickup->loot == Loot::Key || Distance(pickup->GetWorldPosition(), hero.GetPosition()) < 3)
                return pickup->GetWorldPosition();
        const Handle<Chest> chest = world.Find<Chest>();
        const std::vector<Handle<Door>> doors = world.FindAll<Door>();
        if (!doors[0]->isOpen && hero.keys == 0)
        {
            const float x = hero.GetPosition().x;
            if (x < 15) return {x < 11.5f ? 12.0f : 16.0f, 0, 16};
            return chest->GetPosition() + chest->GetForward();
        }
        for (const Handle<Door>& door : doors)
            if (!door->isOpen)
                return hero.keys > 0 ? door->GetPosition() - door->GetForward()
                                     : world.FindAll<Skeleton>().back()->GetPosition();
        return world.Find<Door>()->GetPosition() + Vector3{0, 0, 18.5f};
    }

    /// Where there is no path, it goes straight, and so pushes the crate.
    Vector3 FindWay(Vector3 place, Vector3 goal)
    {
        if (mPath.empty() || world.GetStepCount() % 15 == 0)
            mPath = world.GetSystem<NavigationSystem>().FindPath(place, goal, {.height = 1.4f, .layer = 1});
        if (mPath.empty()) mPath = {goal};
        while (mPath.size() > 1 && Length(Level(mPath[0] - place)) < 0.25f) mPath.erase(mPath.begin());
        const Vector3 way = Level(mPath[0] - place);
        return Length(way) < 0.1f ? Vector3{} : Normalize(way);
    }

    bool mUsesPad;
    bool mIsSwinging = false;
    std::vector<Vector3> mPath;
};

}  // namespace dungeon
