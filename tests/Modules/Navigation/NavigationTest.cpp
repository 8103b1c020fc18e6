#include <koro/Modules/Navigation/NavigationAgent.h>

#include "Modules/Physics/BodyScenes.h"

using namespace koro;

namespace
{

float MeasurePath(const std::vector<Vector3>& corners)
{
    float length = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) length += Distance(corners[i - 1], corners[i]);
    return length;
}

struct Yard
{
    explicit Yard(float side = 30) { Build({0, -0.5f, 0}, {side, 1, side}); }

    Handle<BodyComponent> Build(Vector3 center, Vector3 size)
    {
        return SpawnBlock(world, center, size, {.kind = BodyKind::Static});
    }

    /// Right across at z = 0, with a gap around `x`.
    void BuildWall(float x, float gap)
    {
        for (const float side : {-1.0f, 1.0f}) Build({x + side * (20 + gap / 2), 1.5f, 0}, {40, 3, 0.3f});
    }

    Handle<NavigationAgent> SpawnAgent(Vector3 place, float speed = 4)
    {
        const Handle<Actor> actor = world.Spawn<Actor>();
        actor->SetPosition(place);
        return actor->AddComponent<NavigationAgent>(speed);
    }

    /// Returns the seconds that it took.
    float WaitFor(const std::function<bool()>& isDone, float mostSeconds)
    {
        int steps = 0;
        for (; float(steps) < mostSeconds * 60 && !isDone(); ++steps) world.Step();
        return float(steps) / 60;
    }

    World world;
    NavigationSystem& navigation = world.GetSystem<NavigationSystem>();
};

}  // namespace

TEST_CASE("A path is straight in the open, goes through a gap that the walker fits, and is empty with no way")
{
    Yard yard;
    CHECK(yard.navigation.FindPath({-12, 0, -11}, {13, 1, 9}).size() == 2);
    CHECK(yard.navigation.FindPath({}, {40, 0, 0}).empty());
    CHECK(yard.navigation.FindPath({0, 30, 0}, {}).empty());
    CHECK_FALSE(yard.navigation.FindGround({40, 0, 0}));
    CHECK(Near(yard.navigation.FindGround({3, 1, 0}).value(), {3, 0, 0}, 0.05));
    CHECK_THROWS_WITH(yard.navigation.FindPath({kInfinity, 0, 0}, {}), Says("infinity"));
    CHECK_THROWS_WITH(yard.navigation.FindPath({}, {}, {.radius = 0}), Says("radius"));
    CHECK(yard.navigation.FindPath({}, {1e30f, 0, 0}).empty());

    const float x = GENERATE(range(5.0f, 5.12f, 0.02f));
    yard.BuildWall(x, 1.1f);
    const std::vector<Vector3> path = yard.navigation.FindPath({0, 0, -5}, {0, 0, 5});
    REQUIRE(path.size() >= 3);
    CHECK(Near(path.front(), {0, 0, -5}, 0.05));
    CHECK(Near(path.back(), {0, 0, 5}, 0.05));
    CHECK(Near(MeasurePath(path), 14.2f, 0.6));
    CHECK(yard.navigation.FindPath({0, 0, -5}, {0, 0, 5}, {.radius = 0.6f}).empty());
}

TEST_CASE("Among any solids, a character can walk the path that is found, and an agent gets there")
{
    const unsigned seed = GENERATE(range(1U, 7U));
    CAPTURE(seed);
    Random random(seed);
    Yard yard;
    const Collider shapes[] = {Collider::CreateBox(), Collider::CreateMesh(), Collider::CreateHull(),
                               Collider::CreateSphere()};
    for (int i = 0; i < 40; ++i)
    {
        const Handle<BodyComponent> block =
            yard.Build(random.InBox({-12, 1, -11}, {12, 1, 11}), random.InBox({0.2f, 2, 0.2f}, {3, 2.5f, 2}));
        block->SetCollider(PickFrom(random, shapes));
        block->GetOwner().SetRotation(Quaternion(Vector3::UnitY(), Degrees(random.Float(0, 360))));
    }
    const Vector3 from{random.Float(-12, 12), 0, -14}, to{random.Float(-12, 12), 0, 14};
    const std::vector<Vector3> path = yard.navigation.FindPath(from, to);
    REQUIRE(path.size() >= 2);
    for (std::size_t i = 1; i < path.size(); ++i)
        CHECK_FALSE(
            yard.world.GetPhysics().Sweep(Collider::CreateCapsule(0.2f, 1.3f).At({0, 1.1f, 0}), path[i - 1], path[i]));

    const Handle<NavigationAgent> agent = yard.SpawnAgent(from);
    agent->WalkTo(to);
    CHECK(yard.WaitFor([&] { return agent->HasArrived(); }, 30) < 1.15f * MeasurePath(path) / 4 + 0.5f);
    RunSteps(yard.world, 30);
    CHECK(Near(agent->GetOwner().GetPosition(), to, 0.2));
}

TEST_CASE("Stairs and ramps join storeys, and what is too high, steep or low does not")
{
    const auto [rise, isWalkable] = GENERATE(std::pair{0.2f, true}, std::pair{0.33f, true}, std::pair{0.42f, false},
                                             std::pair{-35.0f, true}, std::pair{-55.0f, false});
    CAPTURE(rise);
    Yard yard;
    yard.Build({0, 2.9f, 5}, {10, 0.2f, 10});
    for (float top = 3 - rise, z = -0.2f; rise > 0 && top > 0.01f; top -= rise, z -= 0.4f)
        yard.Build({3, top / 2, z}, {2, top, 0.4f});
    if (rise < 0)
    {
        const Quaternion tilt(Vector3::UnitX(), Degrees(rise));
        yard.Build(Vector3{3, 3, 0} + tilt * Vector3{0, -0.1f, -4}, {2, 0.2f, 8})->GetOwner().SetRotation(tilt);
    }
    const Vector3 below{-3, 0, 7}, above{-3, 3, 7};
    CHECK(yard.navigation.FindPath(below, above).empty() == !isWalkable);
    CHECK(Near(yard.navigation.FindGround({-3, 1.7f, 7}).value(), below, 0.05));
    CHECK(yard.navigation.FindPath({-3, 0, -9}, below, {.height = 3}).empty());

    const Handle<NavigationAgent> agent = yard.SpawnAgent(below);
    agent->WalkTo(above);
    yard.WaitFor([&] { return agent->HasArrived(); }, 12);
    CHECK(agent->HasArrived() == isWalkable);
    CHECK(agent->IsBlocked() == !isWalkable);
    CHECK((agent->GetOwner().GetPosition().y > 2.9f) == isWalkable);
}

TEST_CASE("A door or a crate changes the way, and only its own tiles are baked again")
{
    const std::string how = GENERATE("destroyed", "disabled", "slid", "crate");
    CAPTURE(how);
    Yard yard;
    yard.BuildWall(3.5f, 1.6f);
    const Handle<BodyComponent> door =
        SpawnBlock(yard.world, {3.5f, 0.7f, 0}, {1.4f, 1.4f, 1.4f},
                   {.kind = how == "crate" ? BodyKind::Dynamic : BodyKind::Kinematic, .mass = 500});
    yard.navigation.Prepare({{-15, 0, -15}, {15, 0, 15}});
    const Handle<NavigationAgent> agent = yard.SpawnAgent({3, 0, -5});
    agent->WalkTo({3, 0, 5});
    const int baked = yard.navigation.CountBakes();
    RunSteps(yard.world, 150);
    CHECK((agent->IsBlocked() && agent->GetOwner().GetPosition().z > -2));
    CHECK(yard.navigation.CountBakes() == baked);

    if (how == "destroyed")
    {
        const Handle<Actor> key = yard.world.Spawn<ScriptedActor>([&](float) {
            door->GetOwner().Destroy();
            CHECK_FALSE(yard.navigation.FindPath({3, 0, -5}, {3, 0, 5}).empty());
        });
        yard.world.Step();
        key->Destroy();
    }
    if (how == "disabled") door->SetEnabled(false);
    if (how == "slid") door->GetOwner().SetPosition({3.5f, 5, 0});
    if (how == "crate") door->GetOwner().Teleport({5.5f, 0.7f, 2});
    CHECK_FALSE(yard.navigation.FindPath({3, 0, -5}, {3, 0, 5}).empty());
    CHECK(yard.WaitFor([&] { return agent->HasArrived(); }, 9) < 3);
    CHECK(yard.navigation.CountBakes() <= baked + 2);
}

TEST_CASE("A wide world costs only the tiles along the way, even when there is none")
{
    Yard yard(5000);
    CHECK(yard.navigation.FindPath({}, {60, 0, 30}).size() == 2);
    yard.Build({20, 3, 20}, {4, 6, 4});
    CHECK(yard.navigation.FindPath({}, {20, 6, 20}).empty());
    CHECK(yard.navigation.CountBakes() < 200);
}

TEST_CASE("A bare floor is the same ground wherever it is, and nothing on it or missing from it is overlooked")
{
    // Four slabs with a hole between them, under a deck, with a thin post on the deck.
    Yard yard(1);
    for (const Vector2 side : {Vector2{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
        yard.Build({11 + 15.5f * side.x, 1.5f, 11 + 15.5f * side.y},
                   {side.x == 0 ? 61.0f : 30, 1, side.y == 0 ? 61.0f : 30});
    const float deck = GENERATE(3.5f, 7.0f);
    yard.Build({11, deck - 0.1f, 11}, {61, 0.2f, 61});
    yard.Build({26, deck + 1, 26}, {0.05f, 2, 0.05f});

    for (const Vector3 place : {Vector3{-4, 0, 3}, Vector3{26, 0, -4}, Vector3{3, 0, 33}})
    {
        CHECK(Near(yard.navigation.FindGround(place + Vector3{0, deck, 0}).value(), place + Vector3{0, deck, 0}, 0.05));
        const std::optional<Vector3> below = yard.navigation.FindGround(place + Vector3{0, 2, 0});
        CHECK((below && std::abs(below->y - 2) < 0.05f) == (deck == 7));
    }
    CHECK(yard.navigation.FindPath({-10, deck, 4}, {35, deck, 18}).size() == 2);
    CHECK(yard.navigation.FindPath({20, deck, 26}, {32, deck, 26}).size() > 2);
    if (deck == 7) CHECK(yard.navigation.FindPath({0, 2, 11}, {22, 2, 11}).size() > 2);
}

TEST_CASE("Agents pass each other, gather at one place, and do the same on every run")
{
    const auto play = [] {
        Yard yard;
        std::vector<Handle<NavigationAgent>> agents;
        for (int i = 0; i < 12; ++i)
        {
            const Vector3 place = Quaternion(Vector3::UnitY(), Degrees(30 * i)) * Vector3{0, 0, 7};
            agents.emplace_back(yard.SpawnAgent(place))->WalkTo(-place);
        }
        const auto haveArrived = [&] {
            return std::ranges::all_of(agents, [](const auto& it) { return it->HasArrived(); });
        };
        CHECK(yard.WaitFor(haveArrived, 20) < 8);
        for (const auto& agent : agents) agent->WalkTo({2, 0, 2});
        CHECK(yard.WaitFor(haveArrived, 20) < 6);
        RunSteps(yard.world, 30);
        std::vector<Vector3> places;
        for (const auto& agent : agents)
        {
            CHECK(Distance(places.emplace_back(agent->GetOwner().GetPosition()), {2, 0, 2}) < 3.2f);
            CHECK(agent->GetOwner().GetComponent<CharacterComponent>()->GetVelocity() == Vector3::Zero());
        }
        return places;
    };
    CHECK(play() == play());
}

TEST_CASE("An agent follows an actor round a wall, and stops when that is gone")
{
    Yard yard;
    yard.BuildWall(8, 2);
    const Handle<Actor> prey = yard.world.Spawn<Actor>();
    prey->SetPosition({0, 0, 0.6f});
    const Handle<CharacterComponent> legs = prey->AddComponent<CharacterComponent>();
    const Handle<NavigationAgent> agent = yard.SpawnAgent({0, 0, -0.6f});
    agent->Follow(prey, 1.5f);
    CHECK(yard.WaitFor([&] { return agent->HasArrived(); }, 9) > 3);
    CHECK(agent->GetOwner().GetPosition().z > 0);

    for (int step = 0; step < 240; ++step)
    {
        legs->Walk({-2, 0, 2});
        yard.world.Step();
        CHECK(Distance(agent->GetOwner().GetPosition(), prey->GetPosition()) < 2.3f);
    }
    yard.world.DrawShapes();
    CHECK_FALSE(agent->GetPath().empty());
    prey->Destroy();
    RunSteps(yard.world, 2);
    CHECK((agent->GetPath().empty() && !agent->HasArrived()));
    CHECK_THROWS_WITH(agent->SetSpeed(-1), Says("speed"));
    CHECK_THROWS_WITH(agent->Follow(&agent->GetOwner()), Says("itself"));
}

TEST_CASE("An agent keeps its pace along any line of round numbers")
{
    Yard yard;
    const Vector3 way = GENERATE(Vector3{1, 0, 0}, Vector3{0, 0, -1}, Vector3{1, 0, 1}, Vector3{-1, 0, 1});
    if (GENERATE(false, true)) yard.Build({0, 3, 0}, {40, 2, 2});
    yard.Build(way * 9, {1, 1, 1});
    const Handle<NavigationAgent> agent = yard.SpawnAgent(way * -9);
    agent->WalkTo(way * 8.8f);
    CHECK(yard.WaitFor([&] { return agent->HasArrived(); }, 9) < Length(way) * 18 / 4 + 0.3f);
    CHECK(Distance(agent->GetOwner().GetPosition(), way * 9) < 1.5f);
}

TEST_CASE("With no way, an agent goes as near as it can and bakes little")
{
    Yard yard(300);
    yard.Build({10, 0.5f, 10}, {2, 1, 2});
    const Vector3 goal = GENERATE(Vector3{10, 1, 10}, Vector3{13, 20, 10});
    const Handle<NavigationAgent> agent = yard.SpawnAgent({-12, 0, -9});
    agent->WalkTo(goal);
    RunSteps(yard.world, 600);
    CHECK(Length((agent->GetOwner().GetPosition() - goal) * Vector3{1, 0, 1}) < 1.6f);
    CHECK((agent->IsBlocked() && !agent->HasArrived()));
    CHECK(yard.navigation.CountBakes() < 200);
}

TEST_CASE("A long straight path bakes only what lies near it")
{
    Yard yard(1000);
    CHECK(Near(MeasurePath(yard.navigation.FindPath({1, 0, 1}, {241, 0, 181})), 300, 3));
    CHECK(yard.navigation.CountBakes() < 250);
}

TEST_CASE("An agent goes round a kerb that is too high for its character")
{
    Yard yard;
    const auto [radius, stepHeight] =
        GENERATE(std::pair(0.35f, 0.35f), std::pair(0.8f, 0.35f), std::pair(0.35f, 0.15f));
    const float height = stepHeight + 0.03f;
    yard.Build({0, height / 2, 2}, {6, height, 3});
    const Handle<NavigationAgent> agent = yard.SpawnAgent({0, 0, -3});
    agent->GetOwner().AddComponent<CharacterComponent>(CharacterSettings{.radius = radius, .stepHeight = stepHeight});
    agent->WalkTo({0, 0, 8});
    CHECK(yard.WaitFor([&] { return agent->HasArrived(); }, 9) < 5);
    yard.Build({-9, 2, -9}, {6, 4, 6});
    CHECK_FALSE(yard.navigation.FindGround({-9, 0, -9}));
}

TEST_CASE("Agents who meet in a narrow door take turns, and one that cannot pass says so")
{
    Yard yard;
    yard.BuildWall(0, 1.1f);
    std::vector<Handle<NavigationAgent>> agents;
    for (const float x : {-2.0f, 0.0f, 2.0f})
        for (const float side : {-1.0f, 1.0f})
            agents.emplace_back(yard.SpawnAgent({x, 0, 4 * side}))->WalkTo({x, 0, -9 * side});
    CHECK(yard.WaitFor([&] { return std::ranges::all_of(agents, [](auto it) { return it->HasArrived(); }); }, 40) < 40);

    yard.SpawnAgent({});
    agents[0]->WalkTo({0, 0, -5});
    CHECK(yard.WaitFor([&] { return agents[0]->IsBlocked(); }, 15) < 15);
}

TEST_CASE("An agent has not arrived once it is thrown out of a queue, or under a target that flies")
{
    Yard yard;
    const Handle<NavigationAgent> first = yard.SpawnAgent({1, 0, 1}), second = yard.SpawnAgent({6, 0, 1});
    second->WalkTo({1, 0, 1});
    CHECK(yard.WaitFor([&] { return second->HasArrived(); }, 9) < 9);
    second->GetOwner().Teleport({-12, 0, -12});
    yard.world.Step();
    CHECK_FALSE(second->HasArrived());

    const Handle<Actor> bird = yard.world.Spawn<Actor>();
    bird->SetPosition({4, 5, 4});
    first->Follow(bird);
    CHECK(yard.WaitFor([&] { return first->HasArrived(); }, 3) == 3);
}
