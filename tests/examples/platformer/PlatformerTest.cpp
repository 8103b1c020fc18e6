#include "ScriptedPlayer.h"
#include "Support/Catch.h"
#include "Support/LogCapture.h"
#include "Support/Soak.h"
#include "Support/TempFolder.h"

namespace platformer
{

TEST_CASE("platformer is won, restarted and lost by keyboard and by gamepad, and keeps the best score")
{
    for (const bool usesPad : {false, true})
    {
        CAPTURE(usesPad);
        const LogCapture log;
        const TempFolder saves;
        int best = 0;
        {
            ScriptedPlayer player(usesPad, kOwnCharacter, saves.GetPath());
            REQUIRE(player.GetPhase() == Phase::Title);
            player.Confirm();
            REQUIRE(player.Play(true) == Phase::Won);
            CHECK(player.world.Find<Hero>()->tally.coins > 20);
            best = player.world.Find<Session>()->GetScore();

            player.Confirm();
            CHECK(player.world.Find<Session>()->GetScore() == 0);
            CHECK(player.Play(false) == Phase::Lost);
        }
        CHECK(ScriptedPlayer(usesPad, kOwnCharacter, saves.GetPath()).world.GetSave().Get("best", 0) == best);
        CHECK(log.messages.empty());
    }
}

TEST_CASE("platformer pauses, resumes and restarts, and the same input gives the same state")
{
    std::vector<StateHash> hashes;
    for (const bool usesPad : {false, true, true})
    {
        ScriptedPlayer player(usesPad);
        World& world = player.world;
        player.Confirm();
        player.Play(true, 300);
        hashes.push_back(HashState(world));

        player.Tap(Key::Escape, GamepadButton::Start);
        const Vector3 platform = world.Find<Platform>()->GetPosition();
        for (int i = 0; i < 10; ++i) player.game.Step();
        CHECK(world.Find<Platform>()->GetPosition() == platform);
        player.Tap(Key::Escape, GamepadButton::Start);
        CHECK(world.Find<Platform>()->GetPosition() != platform);

        CHECK(world.Find<Hero>()->tally.coins > 0);
        player.Tap(Key::P, GamepadButton::Start);
        player.Tap(Key::Down, GamepadButton::DpadDown);
        player.Confirm();
        CHECK((world.Find<Hero>()->tally.coins == 0 && !world.IsPaused()));
    }
    CHECK(hashes[1] == hashes[2]);
}

TEST_CASE("platformer's spikes take a heart and send the hero back to the checkpoint")
{
    ScriptedPlayer player(true);
    player.Confirm();
    const Handle<Hero> hero = player.world.Find<Hero>();
    const Vector3 flag = player.world.Find<Checkpoint>()->GetPosition();
    for (int i = 0; i < 1000 && hero->GetPosition().z < flag.z; ++i) player.Step(true);
    player.world.GetInput().MoveStick(GamepadStick::Left, {0, 1});
    for (int i = 0; i < 100 && hero->tally.hearts == kMaxHearts; ++i) player.game.Step();
    player.world.GetInput().MoveStick(GamepadStick::Left, {});
    for (int i = 0; i < 60; ++i) player.game.Step();
    CHECK(hero->tally.hearts == kMaxHearts - 1);
    CHECK(Distance(hero->GetPosition(), flag) < 1.5f);
}

TEST_CASE("platformer finds a character's clips and hand, and copes with one that lacks them")
{
    struct Case
    {
        std::string file, holder, clips;
    };
    for (const Case& test : {Case{kOwnCharacter, "Hand.R", "Idle Run Jump "},
                             Case{"mascot.glb", "Hand.R", "Idle Walk "}, Case{"dice.fbx", "Avatar", ""}})
    {
        CAPTURE(test.file);
        ScriptedPlayer player(false, test.file);
        player.Confirm();
        CHECK(player.world.FindByName("pinwheel")->GetParent()->GetName().ends_with(test.holder));
        Handle<AnimatorComponent> animator;
        for (const Handle<Actor>& child : player.world.Find<Avatar>()->GetChildren())
            if (!animator) animator = child->GetComponent<AnimatorComponent>();

        std::string clips;  // in the order in which they first show
        for (int i = 0; i < 200; ++i)
        {
            const ClipRef clip = animator->GetClip();
            const std::string name = clip ? clip->name.substr(clip->name.find('|') + 1) + " " : "";
            if (clips.find(name) == std::string::npos) clips += name;
            player.Step(true);
        }
        CHECK(clips == test.clips);
        CHECK(player.world.Find<Hero>()->tally.coins > 3);
    }
}

TEST_CASE("platformer soak", "[soak]")
{
    ScriptedPlayer player(true);
    bool toWin = false;
    Soak(
        [&] {
            if (player.GetPhase() == Phase::Playing) return player.Step(toWin);
            if (!player.world.Find<UiMenu>()) return player.game.Step();
            player.Confirm();
            toWin = !toWin;
        },
        {.steps = 9000});
}

}  // namespace platformer
