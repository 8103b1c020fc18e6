#include "Support/Catch.h"
#include "Support/Scripted.h"

#include <koro/Components/TimerComponent.h>

#include <cmath>

using namespace koro;

TEST_CASE("A timer fires once, in the step that its time is up")
{
    const auto [seconds, step] = GENERATE(table<float, std::uint64_t>({{0, 1}, {0.1f, 6}, {0.11f, 7}, {60, 3600}}));
    World world;
    std::vector<std::uint64_t> firedAt;
    const auto timer = world.Spawn<Actor>()->After(seconds, [&] { firedAt.push_back(world.GetStepCount()); });
    RunSteps(world, 4000);
    CHECK(firedAt == std::vector{step});
    CHECK_FALSE(timer);
}

TEST_CASE("A repeating timer keeps its rate, however it fits the steps")
{
    const auto [seconds, expected] = GENERATE(table<float, int>({{0.001f, 10'000}, {0.025f, 400}, {0.7f, 14}}));
    World world;
    int count = 0;
    world.Spawn<Actor>()->Every(seconds, [&] { ++count; });
    RunSteps(world, 600);
    CHECK(count == expected);
}

TEST_CASE("A timer counts game time")
{
    World world;
    const auto timer = world.Spawn<Actor>()->After(10, [] {});
    world.SetTimeScale(2);
    RunSteps(world, 60);
    world.SetPaused(true);
    RunSteps(world, 60);
    CHECK(timer->GetSecondsLeft() == Approx(8));
}

TEST_CASE("A timer stops at once when it or its actor is destroyed")
{
    World world;
    const Handle<Actor> actor = world.Spawn<Actor>();
    const bool byActor = GENERATE(false, true);
    int count = 0;
    Handle<TimerComponent> timer;
    timer = actor->Every(0.001f, [&] {
        if (++count == 3) byActor ? actor->Destroy() : timer->Destroy();
    });
    RunSteps(world, 5);
    CHECK(count == 3);
}

TEST_CASE("A timer that could not work is refused")
{
    World world;
    const Handle<Actor> actor = world.Spawn<Actor>();
    CHECK_THROWS_WITH(actor->After(-1, [] {}), Says("'Actor'") && Says("-1"));
    CHECK_THROWS_AS(actor->After(std::nanf(""), [] {}), Error);
    CHECK_THROWS_AS(actor->Every(0, [] {}), Error);
    CHECK_THROWS_WITH(actor->After(1, nullptr), Says("no function"));
    CHECK(actor->GetComponents<Component>().empty());
}
