#include "BodyWorldScenes.h"

using namespace koro;

namespace
{

const BodySettings kSmallDie{.collider = Collider::CreateBox(Vector3::One() * 0.016f), .mass = 0.005f};
const BodySettings kLargeCrate{.collider = Collider::CreateBox({1, 1, 1}), .mass = 20};

}  // namespace

TEST_CASE("A die and a crate that lie apart each move just as they would alone")
{
    const auto play = [](bool hasDie, bool hasCrate) {
        BodyWorld world;
        world.Add(MakeStatic(MakeSlabFloor()), {});
        const BodyId deck =
            world.Add({.collider = Collider::CreateBox({4, 1, 4}), .kind = BodyKind::Kinematic}, {{9, 1, 0}});
        world.Step(kBodyStep);
        world.SetVelocity(deck, {0.5f, 0.2f, 0});
        const Quaternion tilt = Quaternion::FromEuler(Degrees(10), Degrees(20), Degrees(30));
        const BodyId die = hasDie ? world.Add(kSmallDie, {{0, 0.5f, 0}, tilt}) : BodyId();
        const BodyId crate = hasCrate ? world.Add(kLargeCrate, {{9, 2.5f, 0}, tilt}) : BodyId();
        for (int step = 0; step < 50; ++step)
        {
            if (crate) world.AddForce(crate, {0, 0, 30}, {});
            world.Step(kBodyStep);
        }
        return std::pair(die ? world.GetTransform(die) : Transform(), crate ? world.GetTransform(crate) : Transform());
    };
    const auto [die, crate] = play(true, true);
    CHECK((die.position.y < 0.05f && crate.position.y > 2));
    CHECK(die == play(true, false).first);
    CHECK(crate == play(false, true).second);
}

TEST_CASE("A die that is shot at something larger and moving does not pass through it")
{
    const BodyKind kind = GENERATE(BodyKind::Dynamic, BodyKind::Kinematic);
    const float speed = GENERATE(5.0f, 70.0f, 400.0f);
    CAPTURE(kind, speed);
    BodyWorld world;
    world.SetGravity({0, 0, -9.81f});
    const BodyId wall =
        world.Add({.collider = Collider::CreateBox({0.05f, 9, 9}), .kind = kind, .mass = 50}, {{1, 0, 0}});
    const BodyId die = world.Add(kSmallDie, {});
    world.SetVelocity(wall, {-1, 0, 0});
    world.Step(kBodyStep);
    world.SetVelocity(die, {speed, 0, 0});
    StepBodies(world, 29);
    CHECK(world.GetTransform(die).position.x < world.GetTransform(wall).position.x);
    CHECK(Near(world.GetTransform(wall).position.x, 0.5f, 0.04));
}

TEST_CASE("A bullet costs the moving car that it hits less than a substep")
{
    const float range = GENERATE(0.7f, 1.3f, 1.6f, 3.0f, 4.0f);
    CAPTURE(range);
    BodyWorld world;
    const BodyId car = world.Add({.collider = Collider::CreateBox({1, 1, 8}), .mass = 1000}, {});
    world.SetVelocity(car, {0, 0, 30});
    world.Step(kBodyStep);
    const BodyId bullet = world.Add(kSmallDie, {{-range, 0, 2}});
    world.SetVelocity(bullet, {100, 0, 0});
    StepBodies(world, 5);
    CHECK(world.GetTransform(bullet).position.x < 0);
    // A fast blow ends both paths for the rest of its substep, which is 12.5 cm of the car's.
    CHECK(world.GetTransform(car).position.z > 3 - 0.125f);
}

TEST_CASE("A die on a crate rides with it")
{
    BodyWorld world;
    const BodyId lift = world.Add({.collider = MakeSlabFloor(4), .kind = BodyKind::Kinematic}, {});
    const BodyId crate = world.Add(kLargeCrate, {{0, 0.5f, 0}}), die = world.Add(kSmallDie, {{0, 1.008f, 0}});
    const BodyId falling = world.Add(kLargeCrate, {{20, 0, 0}});
    world.SetVelocity(lift, {0, 0.5f, 0});
    StepBodies(world, 60);
    CHECK(Near(world.GetTransform(crate).position, {0, 1, 0}, 0.01));
    CHECK(Near(world.GetTransform(die).position, {0, 1.508f, 0}, 0.01));
    CHECK(Near(world.GetVelocity(falling).y, -9.81f, 1e-3));
}

TEST_CASE("A slippery box that is thrown down on a finely cut mesh catches on no seam, and settles")
{
    BodyWorld world;
    world.Add(MakeStatic(MakeTiledFloor(4, 60)), {{50, 2, 0}, Quaternion(Vector3::UnitY(), Degrees(25))});
    const BodyId box = world.Add({.collider = GENERATE(Collider::CreateBox({1, 1, 1}), MakeCubeHull(1)), .friction = 0},
                                 {{50, 3.2f, 0}, Quaternion::FromEuler(Degrees(20), Degrees(30), Degrees(10))});
    world.SetVelocity(box, {0, -15, 0});
    StepBodies(world, 180);
    CHECK(Near(world.GetVelocity(box), {}, 0.02));
    CHECK(Near(world.GetTransform(box).position.y, 2.5f, 0.005));
}
