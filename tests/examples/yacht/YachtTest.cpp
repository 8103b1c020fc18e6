#include "Support/Catch.h"
#include "Support/LogCapture.h"
#include "Support/Soak.h"
#include "Support/TempFolder.h"
#include "YachtPlayer.h"

#include <koro/Koro.h>

#include <cmath>

using namespace yacht;

TEST_CASE("yacht is won and lost by keyboard and by gamepad, and keeps the best score")
{
    const Device device = GENERATE(Device::Keyboard, Device::Gamepad);
    const TempFolder saves;
    const LogCapture log;
    int best = 0;
    {
        YachtPlayer player(device, saves.GetPath());
        player.Choose("rival");
        player.Choose("rival");
        REQUIRE(player.Sees("Rival: Cadet (1-roll)"));
        player.Choose("play");
        for (const char* ending : {"You win!", "You lose"})
        {
            // Good play nearly always beats the cadet, and the worst play hardly ever does.
            for (int tries = 0; tries < 8 && !player.Sees(ending); ++tries)
            {
                if (player.GetMatch().IsOver()) player.Choose("again");
                player.PlayToEnd();
                best = Max(best, player.GetMatch().GetCard(You).GetTotal());
            }
            REQUIRE(player.Sees(ending));
            const int lead = player.GetMatch().GetCard(You).GetTotal() - player.GetMatch().GetCard(Rival).GetTotal();
            CHECK((player.triesToWin ? lead > 0 : lead < 0));
            player.triesToWin = false;
        }
    }
    CHECK(YachtPlayer(device, saves.GetPath()).Sees("Best score: " + std::to_string(best)));
    CAPTURE(log.messages);
    CHECK(log.messages.empty());
}

TEST_CASE("yacht holds a clicked die, allows three rolls, and previews the open rows")
{
    YachtPlayer player(Device::Mouse);
    player.Choose("play");
    const Match& match = player.GetMatch();
    const Hand& hand = match.GetHand();
    player.Tap(Key::Digit1);
    player.Wait(1);
    CHECK(hand.GetHolds().none());  // there is nothing to hold yet

    player.Roll();
    const Faces first = hand.GetFaces();
    const Vector3 top = player.world.FindAll<Saikoro>()[3]->GetPosition() + Vector3{0, 0.05f, 0};
    player.Click(player.world.GetActiveCamera()->WorldToScreen(top).pixel);
    player.Tap(Key::Digit2);
    player.Wait(1);
    CHECK(hand.GetHolds() == DiceSet("01010"));
    for (int roll = 2; roll <= 4; ++roll) player.Roll();
    CHECK(match.GetRollsLeft() == 0);
    CHECK((hand.GetFaces()[1] == first[1] && hand.GetFaces()[3] == first[3]));

    const Faces last = hand.GetFaces();
    for (const Row row : kRows)
        CHECK(std::stoi(player.Find(kRowKeys[row]).As<UiButton>()->GetText()) == Score(row, last));
    player.Choose("choice");
    CHECK(match.GetCard(You).GetTotal() == Score(Choice, last));
    player.WaitUntil([&] { return match.CanRoll(); });
    player.Roll();
    CHECK((player.Find("ones")->IsVisible() && !player.Find("choice")->IsVisible()));
}

TEST_CASE("yacht throws a cocked die again, at no cost")
{
    YachtPlayer player(Device::Keyboard);
    player.Choose("play");
    const Handle<Saikoro> die = player.world.Find<Saikoro>();
    player.Tap(Key::R);
    player.WaitUntil([&] { return die->IsRolling(); });
    // Locked at a tilt, it can only come to rest on an edge.
    const BodySettings free = die->GetBody()->GetSettings();
    BodySettings locked = free;
    locked.lockedRotation = {true, true, true};
    die->GetBody()->SetSettings(locked);
    die->SetRotation(Quaternion(Vector3::UnitZ(), Degrees(30)));
    player.WaitUntil([&] { return die->IsHeld(); });
    CHECK((die->IsCocked() && !player.GetMatch().HasResult()));

    player.WaitUntil([&] { return die->IsRolling(); });
    die->GetBody()->SetSettings(free);
    player.WaitUntil([&] { return player.GetMatch().HasResult(); });
    CHECK_FALSE(player.world.Find<SaikoroGroup>()->IsCocked());
    CHECK(player.GetMatch().GetRollsLeft() == 2);
}

TEST_CASE("yacht pauses, restarts, and remembers its language")
{
    const Device device = GENERATE(Device::Keyboard, Device::Gamepad);
    const TempFolder saves;
    {
        YachtPlayer player(device, saves.GetPath());
        const auto tapPause = [&] {
            player.Tap(Key::Escape, GamepadButton::Start);
            player.Wait(2);
        };
        player.Choose("play");
        player.Choose("roll");
        player.Wait(25);
        tapPause();
        const StateHash paused = HashState(player.world);
        player.Tap(Key::R, GamepadButton::West);
        player.Wait(30);
        CHECK(HashState(player.world) == paused);
        tapPause();
        player.WaitUntil([&] { return player.GetMatch().GetRound() == 2; }, true);

        tapPause();
        player.Choose("language");
        CHECK((player.Sees("一時停止") && player.Sees("フルハウス")));
        player.Choose("restart");
        CHECK((player.GetMatch().GetRound() == 1 && !player.world.IsPaused()));
        tapPause();
        player.Choose("title");
        CHECK_FALSE(player.world.Find<Match>());
    }
    CHECK(YachtPlayer(device, saves.GetPath()).Sees("はじめる"));
}

TEST_CASE("yacht has every text in both languages")
{
    const StringTable table(KORO_SOURCE_DIR "/examples/Assets/yacht/strings.csv");
    for (const std::string& key : table.GetKeys())
        for (const std::string& text : table.Find(key))
            if (text.empty()) FAIL_CHECK(key);
    CHECK(table.GetLanguages() == std::vector<std::string>{"en", "ja"});
}

TEST_CASE("yacht gives the same state for the same seed and input")
{
    const auto play = [](std::uint64_t seed) {
        YachtPlayer player(Device::Keyboard, {}, seed);
        player.Choose("play");
        for (int step = 0; step < 900; ++step) player.Step();
        return HashState(player.world);
    };
    const StateHash first = play(7);
    CHECK(first == play(7));
    CHECK_FALSE(first == play(8));
}

TEST_CASE("yacht soak", "[soak]")
{
    YachtPlayer player(Device::Gamepad);
    player.Choose("play");
    player.PlayToEnd();                              // so that every menu has been seen, however short the soak
    Soak([&] { player.Step(); }, {.steps = 19500});  // a match takes about 5,500
}
