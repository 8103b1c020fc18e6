// A scripted player of the platformer, for its tests and for bench-games.
#pragma once

#include "../../../examples/platformer/Props.h"
#include "../../../examples/platformer/Session.h"

namespace platformer
{

/// Plays through injected input alone. It follows the coins, and feels for the ground with rays.
class ScriptedPlayer
{
public:
    explicit ScriptedPlayer(bool usesPad, const std::string& character = kOwnCharacter, const std::string& saves = "",
                            const std::string& record = "")
        : game({.headless = true, .saveFolder = saves, .record = record}), mUsesPad(usesPad)
    {
        world.Spawn<Session>(character, Phase::Title);
        game.Step();
    }

    Phase GetPhase() const { return world.Find<Session>()->GetPhase(); }

    void Tap(Key key, GamepadButton button)
    {
        for (const bool isDown : {true, false})
        {
            mUsesPad ? Hold(button, isDown) : Hold(key, isDown);
            game.Step();
        }
    }

    /// Waits for a menu, and takes its first button.
    void Confirm()
    {
        Move({});
        HoldJump(false);
        for (int i = 0; i < 200 && !world.Find<UiMenu>(); ++i) game.Step();
        game.Step();
        Tap(Key::Enter, GamepadButton::South);
    }

    Phase Play(bool toWin, int steps = 12'000)
    {
        for (int i = 0; i < steps && GetPhase() == Phase::Playing; ++i) Step(toWin);
        return GetPhase();
    }

    /// To lose, it runs backwards off the edge.
    void Step(bool toWin)
    {
        Move(toWin ? Think() : Vector3{0, 0, -1});
        game.Step();
    }

    Game game;
    World& world = game.GetWorld();

private:
    /// A place on something that may be moving.
    struct Footing
    {
        Handle<Actor> ground;
        Vector3 offset;
        Vector3 velocity;
    };

    static Vector3 Level(Vector3 v) { return {v.x, 0, v.z}; }

    template <class Control>
    void Hold(Control control, bool isDown)
    {
        isDown ? world.GetInput().Press(control) : world.GetInput().Release(control);
    }

    void HoldJump(bool isDown)
    {
        if (std::exchange(mIsJumpHeld, isDown) == isDown) return;
        mUsesPad ? Hold(GamepadButton::South, isDown) : Hold(Key::Space, isDown);
    }

    void Move(Vector3 way)
    {
        if (mUsesPad) return world.GetInput().MoveStick(GamepadStick::Left, MoveTowards({}, Vector2{way.x, way.z}, 1));
        const float least = Max(0.3f, 0.38f * Length(way));
        Hold(Key::D, way.x > least);
        Hold(Key::A, way.x < -least);
        Hold(Key::W, way.z > least);
        Hold(Key::S, way.z < -least);
    }

    /// Level ground from a jump's height above `place` to `depth` below it.
    std::optional<Footing> Feel(Vector3 place, float depth = 1.5f) const
    {
        const auto hit =
            world.GetPhysics().CastRay(Ray{place + Vector3{0, 1.3f, 0}, {0, -1, 0}}, 1.3f + depth, {.ignore = mHero});
        if (!hit || hit->normal.y < 0.9f) return {};
        return Footing{hit->actor, hit->point - hit->actor->GetPosition(), hit->body->GetVelocity()};
    }

    /// Somewhere within a jump that has ground all round it.
    std::optional<Footing> FindLanding(Vector3 place, Vector3 way) const
    {
        for (const float distance : {3.0f, 3.5f, 4.0f})
        {
            const Vector3 spot = place + way * distance, side = Cross(way, Vector3::UnitY());
            const std::optional<Footing> footing = Feel(spot);
            const bool isLeaving = footing && Dot(footing->velocity, way) > 0.5f;
            if (!isLeaving && Feel(spot - way * 0.6f) && Feel(spot + way * 0.6f) && Feel(spot - side) &&
                Feel(spot + side))
                return footing;
        }
        return {};
    }

    /// The nearest coin further along the course, or else the goal.
    Vector3 FindTarget(Vector3 place) const
    {
        for (const Handle<Coin>& coin : mCoins)
            if (coin && coin->GetPosition().z > place.z + 0.2f) return coin->GetPosition();
        const Handle<Goal> goal = world.Find<Goal>();
        return goal ? goal->GetPosition() : place;
    }

    /// Works the jump button, and gives the way to push the stick.
    Vector3 Think()
    {
        if (!mHero)
        {
            mHero = world.Find<Hero>();
            mCoins = world.FindAll<Coin>();
            mHazards = world.FindAll<Hazard>();
            mLanding.reset();
        }
        const Handle<CharacterComponent> body = mHero->GetComponent<CharacterComponent>();
        const Vector3 place = mHero->GetPosition(), way = Normalize(Level(FindTarget(place) - place));
        const Vector3 drift = (place - std::exchange(mLastPlace, place)) * 60 - body->GetVelocity();
        if (body->IsOnGround()) return Walk(place, way) ? way : Vector3{};

        // With nowhere in sight to land, it lets go at the top of the jump and presses again to glide.
        if (mIsGliding) HoldJump(std::abs(body->GetVelocity().y) > 0.7f);
        if (!mLanding) return way;
        return Level((mLanding->ground->GetPosition() + mLanding->offset - place) * 7 - drift) / kRunSpeed;
    }

    /// Jumps hazards and gaps. False if it must wait for a platform.
    bool Walk(Vector3 place, Vector3 way)
    {
        mLanding.reset();
        mIsGliding = false;
        bool jumps = false;
        for (const Handle<Hazard>& hazard : mHazards)
        {
            const float ahead = hazard->GetPosition().z - place.z;
            if (ahead < 0.5f || ahead > 2) continue;
            mLanding = Feel(place + Vector3{0, 0, ahead + 1.9f});
            jumps = true;
        }
        const bool isAtEdge = !jumps && !Feel(place + way * 0.9f, 0.5f);
        if (isAtEdge)
        {
            mLanding = FindLanding(place, way);
            mIsGliding = !mLanding && !IsPlatformNear(place);
            jumps = mLanding || mIsGliding;
        }
        HoldJump(jumps && !mIsJumpHeld);
        return !isAtEdge || mIsJumpHeld;
    }

    bool IsPlatformNear(Vector3 place) const
    {
        for (const Handle<Platform>& platform : world.FindAll<Platform>())
            if (const float ahead = platform->GetPosition().z - place.z; ahead > -2 && ahead < 14) return true;
        return false;
    }

    bool mUsesPad;
    bool mIsJumpHeld = false;
    bool mIsGliding = false;
    Vector3 mLastPlace;
    std::optional<Footing> mLanding;
    Handle<Hero> mHero;
    std::vector<Handle<Coin>> mCoins;
    std::vector<Handle<Hazard>> mHazards;
};

}  // namespace platformer
