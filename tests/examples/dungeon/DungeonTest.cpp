#include "ScriptedPlayer.h"
#include "Support/Catch.h"
#include "Support/LogCapture.h"
#include "Support/Soak.h"
#include "Support/TempFolder.h"

namespace dungeon
{

TEST_CASE("dungeon is won, restarted and lost by keyboard and by gamepad, and keeps the best result")
{
    const bool usesPad = GENERATE(false, true);
    CAPTURE(usesPad);
    const LogCapture log;
    const TempFolder saves;
    float health = 0;
    {
        ScriptedPlayer player(usesPad, saves.GetPath());
        REQUIRE(player.GetPhase() == Phase::Title);
        player.Start();
        const Phase end = player.Play(true);
        INFO("the hero is at " << ToString(player.world.Find<Hero>()->GetPosition()));
        REQUIRE(end == Phase::Won);
        health = player.world.Find<Hero>()->GetHealth();
        CHECK(player.world.Find<Chest>()->lid->GetForward().y > 0.9f);

        player.Start();
        CHECK_FALSE(player.world.Find<Door>()->isOpen);
        CHECK(player.Play(false) == Phase::Lost);
    }
    const Result best = ScriptedPlayer(usesPad, saves.GetPath()).world.GetSave().Get<Result>("best");
    CHECK(best.seconds > 15);
    CHECK(best.health == health);
    CHECK(log.messages.empty());
}

TEST_CASE("dungeon gives the same state for the same input")
{
    std::vector<StateHash> hashes;
    for (int run = 0; run < 2; ++run)
    {
        ScriptedPlayer player(true);
        player.Start();
        player.Play(true, 500);
        hashes.push_back(HashState(player.world));
    }
    CHECK(hashes[0] == hashes[1]);
}

TEST_CASE("dungeon pauses, and keeps a control that was rebound")
{
    const TempFolder saves;
    {
        ScriptedPlayer player(false, saves.GetPath());
        player.Start();
        player.Tap(Key::Escape, {});
        CHECK(player.world.IsPaused());
        for (const Key key : {Key::Down, Key::Enter, Key::F, Key::Escape}) player.Tap(key, {});
        CHECK_FALSE(player.world.IsPaused());
    }
    CHECK(ScriptedPlayer(false, saves.GetPath()).world.GetInput().GetPrompt("attack") == "F");
}

TEST_CASE("dungeon's door bars the way to the king")
{
    ScriptedPlayer player(true);
    NavigationSystem& navigation = player.world.GetSystem<NavigationSystem>();
    const Vector3 start = player.world.Find<Hero>()->GetPosition(), door = player.world.Find<Door>()->GetPosition();
    CHECK_FALSE(navigation.FindPath(start, door - Vector3::UnitZ()).empty());
    CHECK(navigation.FindPath(start, door + Vector3::UnitZ() * 3).empty());
}

TEST_CASE("dungeon soak", "[soak]")
{
    ScriptedPlayer player(true);
    bool toWin = false;
    Soak(
        [&] {
            if (player.GetPhase() == Phase::Playing) return player.Step(toWin);
            player.Start();
            toWin = !toWin;
        },
        {.steps = 12'000});
}

}  // namespace dungeon
