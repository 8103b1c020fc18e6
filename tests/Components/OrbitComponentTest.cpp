#include <koro/Actors/Camera.h>
#include <koro/Actors/World.h>
#include <koro/Components/OrbitComponent.h>

#include "Support/Maths.h"

using namespace koro;

namespace
{

struct Orbiter
{
    void Drag(MouseButton button, Vector2 pixels)
    {
        world.GetInput().Press(button);
        world.GetInput().MoveMouse({}, pixels);
        world.Step();
        world.GetInput().Release(button);
    }

    void Scroll(float notches)
    {
        world.GetInput().ScrollWheel({0, notches});
        world.Step();
    }

    static constexpr Vector3 kCenter{1, 2, 3};
    World world;
    Handle<Camera> camera = world.Spawn<Camera>(kCenter + Vector3{0, 0, -4});
    Handle<OrbitComponent> orbit = camera->AddComponent<OrbitComponent>(kCenter);
};

}  // namespace

TEST_CASE_METHOD(Orbiter, "The near side of an orbited scene follows the pointer")
{
    const Vector3 nearSide = kCenter + Vector3{0, 0, -1};
    const Vector2 before = camera->WorldToScreen(nearSide).pixel;
    Drag(MouseButton::Left, {50, 30});
    const Vector2 moved = camera->WorldToScreen(nearSide).pixel - before;
    CHECK(moved.x > 10);
    CHECK(moved.y > 10);
}

TEST_CASE_METHOD(Orbiter, "An orbit keeps its distance, its aim and its horizon through any dragging")
{
    Random random(5);
    for (int i = 0; i < 300; ++i)
    {
        Drag(MouseButton::Left, {random.Float(-900, 900), random.Float(-900, 900)});
        REQUIRE(Near(camera->GetPosition() + camera->GetForward() * 4, kCenter, 1e-3));
        REQUIRE(Near(camera->GetRight().y, 0.0f, 1e-4));
        REQUIRE(camera->GetUp().y > 0);
    }
}

TEST_CASE_METHOD(Orbiter, "The arrow keys carry an orbit all the way round in either direction")
{
    const Vector3 start = camera->GetPosition();
    world.GetInput().Press(GENERATE(Key::Left, Key::Right));
    for (int step = 0; step < 120; ++step) world.Step();
    CHECK(Near(camera->GetPosition(), kCenter + Vector3{0, 0, 4}, 1e-3));
    for (int step = 0; step < 120; ++step) world.Step();
    CHECK(Near(camera->GetPosition(), start, 1e-3));
}

TEST_CASE_METHOD(Orbiter, "The wheel zooms an orbit within its limits")
{
    Scroll(1);
    CHECK(orbit->GetDistance() < 3.9f);
    Scroll(-1);
    CHECK(Near(orbit->GetDistance(), 4.0f, 1e-4));

    orbit->SetDistanceLimits(1, 10);
    Scroll(5000);
    CHECK(Near(orbit->GetDistance(), 1.0f, 1e-4));
    Scroll(-5000);
    CHECK(Near(orbit->GetDistance(), 10.0f, 1e-4));
    CHECK_THROWS_WITH(orbit->SetDistanceLimits(3, 2), Says("from 3 to 2"));

    camera->SetOrthographic(20);
    Scroll(5000);
    CHECK(Near(camera->GetLens().orthographicHeight, 2.0f, 1e-3));
}

TEST_CASE_METHOD(Orbiter, "Panning keeps the point at an orbit's centre under the pointer")
{
    if (GENERATE(false, true)) camera->SetOrthographic(3);
    Drag(MouseButton::Left, {200, 100});
    Drag(MouseButton::Middle, {40, -25});
    CHECK(Near(camera->WorldToScreen(kCenter).pixel, world.GetScreen().GetSize() / 2 + Vector2{40, -25}, 0.05));
}

TEST_CASE_METHOD(Orbiter, "An orbit leaves the left button alone when given another, and follows its centre")
{
    orbit->SetDragButton(MouseButton::Right);
    Drag(MouseButton::Left, {450, 0});
    orbit->SetCenter({});
    CHECK(Near(camera->GetPosition(), {0, 0, -4}));
    Drag(MouseButton::Right, {450, 0});
    CHECK(Near(camera->GetPosition(), {-4, 0, 0}, 1e-3));
}

TEST_CASE("A camera that stands on the centre of its orbit steps back")
{
    World world;
    const Handle<Camera> camera = world.Spawn<Camera>();
    camera->AddComponent<OrbitComponent>();
    CHECK(Near(camera->GetPosition(), {0, 0, -5}));
}
