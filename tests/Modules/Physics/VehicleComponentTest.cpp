#include <koro/Modules/Physics/VehicleComponent.h>

#include "BodyScenes.h"

using namespace koro;

namespace
{

struct TestTrack
{
    TestTrack(float size, bool hasWheels)
    {
        car->SetScale(size);
        const auto addPart = [&](const char* name, Vector3 place, Vector3 scale) {
            const Handle<Actor> part = world.Spawn<Actor>();
            part->SetName(name);
            part->SetParent(car);
            part->SetTransform({place, {}, scale});
            part->AddComponent<MeshComponent>(Primitives::CreateCube());
        };
        addPart("Body", {0, hasWheels ? 0.8f : 0.6f, 0.2f}, {1.6f, hasWheels ? 0.8f : 1.2f, 3.6f});
        for (const Vector2 corner : {Vector2{-1, 1}, {1, 1}, {-1, -1}, {1, -1}})
            if (hasWheels) addPart("Wheel", {0.8f * corner.x, 0.35f, 1.2f * corner.y}, {0.2f, 0.7f, 0.7f});
        vehicle = car->AddComponent<VehicleComponent>(VehicleSettings{.topSpeed = 20 * Min(size, 1.0f)});
    }

    void Drive(float throttle, float right, float seconds)
    {
        CAPTURE(throttle, right);
        for (int step = 0; float(step) < seconds * 60; ++step)
        {
            vehicle->Drive(throttle, right);
            world.Step();
            REQUIRE(car->GetUp().y > 0.85f);
        }
    }

    World world;
    Handle<BodyComponent> ground = SpawnBlock(world, {0, -0.5f, 0}, {900, 1, 900}, {.kind = BodyKind::Static});
    Handle<Actor> car = world.Spawn<Actor>();
    Handle<VehicleComponent> vehicle;
};

}  // namespace

TEST_CASE("A car of any size stands as it was modelled, drives straight, turns without rolling over, and stops")
{
    const float size = GENERATE(0.25f, 1.0f, 2.5f);
    const bool hasWheels = GENERATE(true, false);
    CAPTURE(size, hasWheels);
    TestTrack track(size, hasWheels);
    track.Drive(0, 0, 2);
    CHECK(Near(track.car->GetPosition(), {}, 0.02 * size));
    CHECK(track.vehicle->CountWheelsOnGround() == 4);

    const float top = track.vehicle->GetSettings().topSpeed;
    track.Drive(1, 0, 6);
    CHECK(Near(track.vehicle->GetSpeed(), top, 0.05 * top));
    CHECK(std::abs(track.car->GetPosition().x) < 0.1f);
    track.Drive(1, 1, 1);
    CHECK(track.car->GetForward().x > 0.3f);
    track.Drive(1, -1, 4);
    CHECK(track.vehicle->GetSpeed() > top / 2);
    track.Drive(-1, 0, 4);
    CHECK(track.vehicle->GetSpeed() < -top / 4);
    track.Drive(0, 0, 10);
    CHECK(std::abs(track.vehicle->GetSpeed()) < 0.01f);
    if (hasWheels) CHECK(Near(track.world.FindByName("Wheel")->GetWorldPosition().y, 0.35f * size, 0.01 * size));
}

TEST_CASE("A car stays parked on a slope, and needs a mesh")
{
    TestTrack track(1, true);
    const Quaternion tilt = Quaternion::FromEuler({}, Degrees(12), Degrees(10));
    track.ground->GetOwner().SetTransform({tilt * Vector3{0, -0.5f, 0}, tilt, {90, 1, 90}});
    track.car->SetRotation(tilt);
    track.Drive(0, 0, 2);
    const Vector3 parked = track.car->GetPosition();
    track.Drive(0, 0, 10);
    CHECK(Near(track.car->GetPosition(), parked, 0.02));
    CHECK_THROWS_WITH(track.world.Spawn<Actor>()->AddComponent<VehicleComponent>(), Says("no mesh"));
}

TEST_CASE("Swapping a car's models as it drives neither stops its wheels nor takes its load into its body")
{
    TestTrack track(1, true), plain(1, true);
    const Handle<Actor> load = track.world.Spawn<Actor>();
    load->SetParent(track.car);
    load->SetPosition({0, 3, 9});
    load->AddComponent<MeshComponent>(Primitives::CreateCube());
    const Handle<MeshComponent> body = track.car->GetChildren()[0]->GetComponent<MeshComponent>();
    for (int swap = 0; swap < 10; ++swap)
    {
        body->SetModel(std::make_shared<const Model>(*body->GetModel()));
        track.Drive(1, 0, 0.05f);
        plain.Drive(1, 0, 0.05f);
    }
    const auto getSize = [](TestTrack& of) {
        return of.car->GetComponent<BodyComponent>()->GetSettings().collider.size;
    };
    const auto getSpoke = [](TestTrack& of) { return of.car->GetChildren()[1]->GetUp(); };
    CHECK(Near(getSize(track), getSize(plain), 1e-3));
    CHECK(Near(getSpoke(track), getSpoke(plain), 0.01));
}
