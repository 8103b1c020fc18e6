#include <koro/Components/CircularMotionComponent.h>

#include <koro/Actors/World.h>

#include "Support/Catch.h"
#include "Support/Maths.h"

using namespace koro;

TEST_CASE("Circular motion starts on its circle, turns anticlockwise and keeps z")
{
    World world;
    const Handle<Actor> moon = world.Spawn<Actor>();
    moon->SetPosition({0, 0, 7});
    const auto motion = moon->AddComponent<CircularMotionComponent>(Vector2{10, 20}, 5.0f, Degrees(90), Degrees(180));
    CHECK(Near(moon->GetPosition(), {5, 20, 7}));

    for (int step = 0; step < 60; ++step) world.Step();
    CHECK(Near(moon->GetPosition(), {10, 15, 7}, 1e-4));
    CHECK(Near(motion->GetAngle(), Degrees(-90), 1e-3));

    motion->SetRadius(1);
    motion->SetCenter({});
    motion->SetAngle(Degrees(90));
    CHECK(Near(moon->GetPosition(), {0, 1, 7}));
}

TEST_CASE("Circular motion follows a parent, and does not drift in an hour")
{
    World world;
    const Handle<Actor> planet = world.Spawn<Actor>(), moon = world.Spawn<Actor>();
    moon->SetParent(planet);
    const auto motion = moon->AddComponent<CircularMotionComponent>(Vector2{}, 100.0f, Degrees(-7));
    planet->SetPosition({300, 0, 0});
    for (int step = 0; step < 60 * 3600; ++step) motion->Update(1.0f / 60);
    CHECK(Near(moon->GetWorldPosition(), {400, 0, 0}, 0.01));
}

TEST_CASE("Circular motion refuses bad numbers and carries on as it was")
{
    World world;
    const Handle<Actor> moon = world.Spawn<Actor>();
    moon->SetName("moon");
    CHECK_THROWS_WITH(moon->AddComponent<CircularMotionComponent>(Vector2{}, -1.0f, Degrees(1)), Says("radius -1"));
    const auto motion = moon->AddComponent<CircularMotionComponent>(Vector2{}, 2.0f, Degrees(0));
    CHECK_THROWS_WITH(motion->SetCenter({NAN, 0}), Says("'moon'"));
    CHECK_THROWS_WITH(motion->SetAngle(Degrees(kInfinity)), Says("finite"));
    CHECK_THROWS_WITH(motion->SetSpeed(Degrees(NAN)), Says("speed"));
    world.Step();
    CHECK(Near(moon->GetPosition(), {2, 0, 0}));
}
