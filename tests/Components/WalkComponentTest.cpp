#include <koro/Actors/Camera.h>
#include <koro/Actors/World.h>
#include <koro/Components/WalkComponent.h>

#include "Support/Maths.h"

using namespace koro;

namespace
{

struct Walker
{
    void Hold(Key key, int steps)
    {
        world.GetInput().Press(key);
        for (int i = 0; i < steps; ++i) world.Step();
        world.GetInput().Release(key);
    }

    World world;
    Handle<Camera> camera = world.Spawn<Camera>();
    Handle<WalkComponent> walk = camera->AddComponent<WalkComponent>(2.0f, Degrees(60));
};

}  // namespace

TEST_CASE_METHOD(Walker, "W and S walk along the heading, and stay on the ground whatever the pitch")
{
    Hold(Key::D, 90);
    Hold(Key::Down, 45);
    CHECK(Near(camera->GetForward(), Normalize({1, -1, 0}), 1e-3));
    Hold(Key::W, 60);
    CHECK(Near(camera->GetPosition(), {2, 0, 0}, 1e-3));
    Hold(Key::S, 30);
    Hold(Key::Q, 30);
    CHECK(Near(camera->GetPosition(), {1, 0, 1}, 1e-3));
}

TEST_CASE_METHOD(Walker, "A walker's yaw wraps at both +180 and -180 degrees")
{
    const bool turnsRight = GENERATE(true, false);
    for (int step = 1; step <= 800; ++step)
    {
        Hold(turnsRight ? Key::D : Key::A, 1);
        const Angle yaw = walk->GetYaw();
        REQUIRE((yaw > Degrees(-180) && yaw <= Degrees(180)));
        REQUIRE(Near((yaw - Degrees(turnsRight ? step : -step)).Wrapped(), Degrees(0), 0.02));
    }
}

TEST_CASE_METHOD(Walker, "A walker goes where its actor was turned, no faster on a diagonal and faster with Shift")
{
    camera->LookAt({0, 0, -1});
    CHECK(Near(walk->GetYaw(), Degrees(180), 1e-3));
    world.GetInput().Press(Key::E);
    world.GetInput().Press(Key::LeftShift);
    Hold(Key::W, 60);
    CHECK(Near(camera->GetPosition(), Normalize({-1, 0, -1}) * 6, 1e-3));
}

TEST_CASE_METHOD(Walker, "The mouse turns a walker only while its right button is held, and never over the top")
{
    world.GetInput().MoveMouseTo({100, 0});
    world.Step();
    CHECK(walk->GetYaw() == Degrees(0));

    world.GetInput().Press(MouseButton::Right);
    world.GetInput().MoveMouseTo({200, -5000});
    world.Step();
    CHECK(Near(walk->GetYaw(), Degrees(20), 0.01));
    CHECK(Near(camera->GetRotation().ToEuler().pitch, Degrees(-89), 0.01));
}
