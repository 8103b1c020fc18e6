#include <koro/Modules/Physics/BodyComponent.h>

#include <koro/Modules/Physics/JointComponent.h>

#include "BodyScenes.h"

using namespace koro;

TEST_CASE("One line makes an actor fall or be solid, at any scale, in any order and under a parent")
{
    World world;
    const Handle<Actor> level = world.Spawn<Actor>();
    level->SetPosition({0, -1, 0});
    level->SetScale(2);
    level->AddComponent<SolidComponent>();
    const Handle<Actor> ground = world.Spawn<Actor>();
    ground->AddComponent<MeshComponent>(Primitives::CreatePlane(20));
    ground->SetParent(level);
    ground->SetPosition({0, 0.5f, 0});

    const Handle<Actor> shelf = world.Spawn<Actor>();
    shelf->SetTransform({{1, 2, 0}, Quaternion(Vector3::UnitY(), Degrees(30)), {2, 2, 2}});
    std::vector<Handle<Actor>> things;
    for (const MeshRef& mesh : {Primitives::CreateCube(), Primitives::CreateSphere(), Primitives::CreateCylinder()})
    {
        const Handle<Actor> thing = things.emplace_back(world.Spawn<Actor>());
        thing->AddComponent<BodyComponent>();
        thing->AddComponent<MeshComponent>(mesh);
        thing->SetParent(shelf);
        thing->SetScale(0.25f);
        thing->SetPosition({static_cast<float>(things.size()), 0, 0});
    }
    RunSteps(world, 120);
    for (const Handle<Actor>& thing : things) CHECK(Near(thing->GetWorldPosition().y, 0.25f, 0.006));

    things[0]->GetComponent<MeshComponent>()->SetModel(Model::Create(Primitives::CreateCube(2)));
    things[1]->SetScale(0.4f);
    RunSteps(world, 120);
    CHECK(Near(things[0]->GetWorldPosition().y, 0.5f, 0.01));
    CHECK(Near(things[1]->GetWorldPosition().y, 0.4f, 0.01));
}

TEST_CASE("Queries see spawns, moves, disabling and destruction at once")
{
    World world;
    PhysicsSystem& physics = world.GetPhysics();
    const Ray down{{5, 10, 0}, {0, -3, 0}};
    const Handle<Actor> parent = world.Spawn<Actor>();
    const Handle<BodyComponent> block = SpawnBlock(world, {5, 0, 0}, {1, 1, 1}, {.kind = BodyKind::Static, .layer = 3});
    Actor& actor = block->GetOwner();
    const auto measure = [&](const PhysicsFilter& filter = {}) {
        const auto hit = physics.CastRay(down, kInfinity, filter);
        return hit && hit->actor == &actor && Near(hit->normal, {0, 1, 0}) ? std::round(hit->distance * 100) : -1;
    };
    std::vector<float> seen{measure(), measure({.layers = ~LayerBit(3)})};
    actor.SetParent(parent);
    RunSteps(world, 30);
    parent->SetPosition({0, 2, 0});
    seen.insert(seen.end(), {measure(), measure({.ignore = parent})});
    parent->SetScale({1, 3, 1});
    seen.push_back(measure());
    block->SetEnabled(false);
    seen.push_back(measure());
    block->SetEnabled(true);
    seen.push_back(measure());
    CHECK(physics.Overlap(Collider::CreateSphere(1), {5, 4, 0}).size() == 1);
    CHECK(Near(physics.Sweep(Collider::CreateSphere(1), {0, 2, 0}, {9, 2, 0})->distance, 3.5f));
    parent->Destroy();
    seen.push_back(measure());
    CHECK(seen == std::vector<float>{950, -1, 750, -1, 650, -1, 650, -1});
}

TEST_CASE("Bodies follow pause and time scale, forces and locks, and can be put somewhere while asleep")
{
    World world;
    SpawnFloor(world);
    const Handle<BodyComponent> body =
        SpawnBlock(world, {0, 50, 0}, {1, 1, 1}, {.mass = 2, .lockedPosition = {.z = true}});
    world.SetPaused(true);
    RunSteps(world, 5);
    world.SetPaused(false);
    for (const float scale : {0.0f, 0.5f, 2.5f})
    {
        world.SetTimeScale(scale);
        for (int step = 0; step < 20; ++step)
        {
            body->AddForce({4, 0, 4});
            world.Step();
        }
    }
    CHECK(Near(body->GetVelocity(), {2, -9.81f, 0}, 1e-3));
    body->AddImpulse({-4, 0, 0});
    CHECK(Near(body->GetVelocity().x, 0.0f, 1e-3));
    RunSteps(world, 120);
    CHECK(!body->IsAwake());
    body->GetOwner().Teleport({3, 2, 1});
    RunSteps(world, 30);
    CHECK(Near(body->GetOwner().GetPosition(), {3, 0.5f, 1}, 0.01));
}

TEST_CASE("A platform carries what lies on it, whether it is kinematic or a solid that keeps moving")
{
    for (const BodyKind kind : {BodyKind::Kinematic, BodyKind::Static})
    {
        World world;
        Actor& platform = SpawnBlock(world, {0, -0.5f, 0}, {4, 1, 4}, {.kind = kind})->GetOwner();
        const Handle<BodyComponent> crate = SpawnBlock(world, {0, 0.5f, 0}, {1, 1, 1});
        RunSteps(world, 60);
        for (int step = 0; step < 120; ++step)
        {
            platform.Translate(Vector3{1, 0.5f, 0} / 60);
            world.Step();
        }
        CHECK(Near(crate->GetOwner().GetPosition(), {2, 1.5f, 0}, 0.1));
        RunSteps(world, 90);
        platform.Teleport({20, 0, 0});
        RunSteps(world, 30);
        CHECK(Near(crate->GetVelocity(), {0, -4.9f, 0}, 0.05));
    }
}

TEST_CASE("Contacts begin and end once each, with their point, normal and impulse, and layers rule them out")
{
    World world;
    const Handle<BodyComponent> floor = SpawnFloor(world);
    const Handle<BodyComponent> ghost = SpawnBlock(world, {5, 1, 0}, {1, 1, 1}, {.collidesWith = ~LayerBit(0)});
    const Handle<BodyComponent> crate = SpawnBlock(world, {1, 2.5f, 2}, {1, 1, 1}, {.mass = 3});
    const Handle<Actor> crateActor = &crate->GetOwner();
    const Handle<BodyComponent> zone =
        SpawnBlock(world, {1, 0, 2}, {3, 2, 3}, {.kind = BodyKind::Static, .isTrigger = true});
    std::vector<BodyTouch> touches;
    std::string story;
    for (const Handle<BodyComponent>& body : {floor, zone})
    {
        body->SetOnContactBegin([&, body](const BodyTouch& touch) {
            story += body->IsTrigger() ? "enter " : "hit ";
            touches.push_back(touch);
        });
        body->SetOnContactEnd([&](const BodyTouch& touch) { story += touch.actor == crateActor ? "end " : "? "; });
    }
    RunSteps(world, 150);
    REQUIRE(story == "enter hit ");
    CHECK(touches[1].body == crate);
    CHECK(Near(touches[1].point, {1, 0, 2}, 0.06));
    CHECK(Near(touches[1].normal, {0, -1, 0}, 1e-3));
    CHECK(Near(touches[1].impulse, 3 * std::sqrt(2 * 9.81f * 2), 1.5));
    CHECK(ghost->GetOwner().GetPosition().y < -5);
    crateActor->Destroy();
    RunSteps(world, 2);
    CHECK(story == "enter hit end end ");
}

TEST_CASE("The body of a destroyed actor strikes nothing")
{
    World world;
    world.GetPhysics().SetGravity({});
    const Handle<BodyComponent> shot = SpawnBlock(world, {}, {1, 1, 1}, {});
    const Handle<BodyComponent> target = SpawnBlock(world, {1.05f, 0, 0}, {1, 1, 1}, {});
    world.Step();
    shot->SetVelocity({10, 0, 0});
    shot->GetOwner().Destroy();
    world.Step();
    CHECK(target->GetVelocity() == Vector3::Zero());
}

TEST_CASE("Callbacks may spawn, change and destroy anything, and a seed gives one story")
{
    const auto play = [](std::uint64_t seed) {
        World world("Assets", seed);
        Random& random = world.GetRandom();
        std::vector<Handle<BodyComponent>> bodies;
        std::vector<float> story;
        std::function<void()> spawn;
        const auto meddle = [&](const BodyTouch& touch) {
            story.push_back(touch.impulse);
            const auto pick = [&] { return bodies[random.NextUint32() % bodies.size()]; };
            const Handle<BodyComponent> body = random.Chance(0.3f) ? touch.body : pick(), other = pick();
            if (!body || body->GetKind() == BodyKind::Static) return;
            Actor& actor = body->GetOwner();
            switch (random.Int(0, 11))
            {
            case 0: actor.Destroy(); break;
            case 1: body->Destroy(); break;
            case 2: body->SetEnabled(!body->IsEnabled()); break;
            case 3: body->SetKind(random.Chance(0.3f) ? BodyKind::Kinematic : BodyKind::Dynamic); break;
            case 4: actor.SetScale(random.Float(0.3f, 1)); break;
            case 5: actor.Teleport(random.InBox({-1, 1, -1}, {1, 3, 1})); break;
            case 6: body->SetOnContactBegin({}); break;
            case 7:
                if (other && other != body) actor.AddComponent<FixedJointComponent>(&other->GetOwner());
                break;
            default:
                story.push_back(static_cast<float>(world.GetPhysics().Overlap(Collider::CreateSphere(1), {}).size()));
            }
            if (bodies.size() < 60 && random.Chance(0.2f)) spawn();
        };
        spawn = [&] {
            bodies.push_back(SpawnBlock(world, random.InBox({-2, 1, -2}, {2, 4, 2}), {0.6f, 0.6f, 0.6f}));
            bodies.back()->SetOnContactBegin(meddle);
            bodies.back()->SetOnContactEnd(meddle);
        };
        SpawnFloor(world);
        for (int i = 0; i < 15; ++i) spawn();
        RunSteps(world, 120);
        world.ReplaceScene({});
        RunSteps(world, 2);
        CHECK(world.GetPhysics().GetBodies().FindAll().empty());
        return story;
    };
    for (std::uint64_t seed = 1; seed <= 4; ++seed)
    {
        const std::vector<float> story = play(seed);
        CHECK(story.size() > 30);
        CHECK(story == play(seed));
    }
}

TEST_CASE("A hinge turns by its motor up to its limit, and a fixed joint holds until it ends")
{
    World world;
    Actor& door = SpawnBlock(world, {1, 2, 0}, {2, 2, 0.1f})->GetOwner();
    const Handle<HingeComponent> hinge = door.AddComponent<HingeComponent>(Vector3{-0.5f, 0, 0}, Vector3::UnitY());
    Actor& knob = SpawnBlock(world, {2, 2, 0}, {0.3f, 0.3f, 0.3f}, {.mass = 0.3f})->GetOwner();
    knob.AddComponent<FixedJointComponent>(&door);
    hinge->SetLimits(Degrees(0), Degrees(90));
    hinge->SetMotor(Degrees(90));
    RunSteps(world, 30);
    CHECK(Near(hinge->GetAngle(), Degrees(45), 2));
    RunSteps(world, 90);
    CHECK(Near(door.GetPosition(), {0, 2, -1}, 0.03));
    CHECK(Near(knob.GetPosition(), {0, 2, -2}, 0.05));
    door.Destroy();
    RunSteps(world, 60);
    CHECK(knob.GetPosition().y < -2);
}

TEST_CASE("A bad body gets a message that names the actor and the fix")
{
    const std::pair<BodySettings, const char*> cases[] = {
        {{.collider = Collider::CreateBox({1, 0, 1})}, "positive size"},
        {{.collider = Collider::CreateSphere(-1)}, "positive size"},
        {{.collider = Collider::CreateCapsule(1, 1)}, "twice the radius"},
        {{.collider = Collider::CreateMesh()}, "CreateHull"},
        {{.collider = Collider::CreateGroup({})}, "at least one"},
        {{.mass = -1}, "SolidComponent"},
        {{.friction = std::nanf("")}, "friction"},
        {{.layer = 32}, "from 0 to 31"},
        {{}, "Add a MeshComponent"}};
    for (const auto& bad : cases)
    {
        World world;
        const Handle<Actor> actor = world.Spawn<Actor>();
        actor->SetName("barrel");
        CHECK_THROWS_WITH((actor->AddComponent<BodyComponent>(bad.first), world.Step()),
                          Says("'barrel'") && Says(bad.second));
    }
    World world;
    const Handle<BodyComponent> body = SpawnBlock(world, {}, {1, 1, 1});
    CHECK_THROWS_WITH(body->GetOwner().AddComponent<BodyComponent>(), Says("CreateGroup"));
    CHECK_THROWS_WITH(body->SetVelocity({kInfinity, 0, 0}), Says("velocity"));
    CHECK_THROWS_WITH(world.GetPhysics().CastRay({{}, {}}), Says("direction"));
}

TEST_CASE("A ball rolls as far as the manual says, and then sleeps")
{
    const auto [friction, metres] = GENERATE(table<float, float>({{0.02f, 13}, {0.1f, 2.8f}, {0.3f, 0.95f}}));
    World world;
    SpawnFloor(world);
    const Handle<BodyComponent> ball = SpawnBlock(world, {0, 0.1f, 0}, Vector3::One() * 0.2f,
                                                  {.collider = Collider::CreateSphere(), .rollingFriction = friction});
    ball->SetVelocity({0, 0, 2});
    ball->SetAngularVelocity({20, 0, 0});
    for (int step = 0; step < 1200 && ball->IsAwake(); ++step) world.Step();
    CHECK(!ball->IsAwake());
    CHECK(ball->GetCenterOfMass().z == Approx(metres).epsilon(0.1));
}
