#include "Support/Catch.h"
#include "Support/LogCapture.h"
#include "Support/Scripted.h"

#include <koro/Actors/Camera.h>

using namespace koro;

// Only the World can make the ticket that a constructor needs, so nothing lives on the stack.
static_assert(!std::is_default_constructible_v<ScriptedActor> && !std::is_constructible_v<ScriptedActor, World&>);
static_assert(!std::is_default_constructible_v<ActorInit> && !std::is_copy_constructible_v<ActorInit>);
static_assert(!std::is_constructible_v<ActorInit, ObjectArena&, TypeId, bool, World&>);
static_assert(!std::is_constructible_v<ComponentInit, ObjectArena&, TypeId, bool, Actor&>);
static_assert(!std::is_destructible_v<Actor> && !std::is_destructible_v<Component>);
static_assert(!std::is_copy_constructible_v<ScriptedActor>);
static_assert(std::is_convertible_v<Handle<Camera>, Handle<Actor>> &&
              !std::is_convertible_v<Handle<Actor>, Handle<Camera>>);

TEST_CASE("A handle is false from Destroy on, usable until the step ends, and then throws")
{
    World world;
    const Handle<Actor> victim = world.Spawn<Actor>();
    victim->SetName("victim");
    std::string nameAfterDestroy;
    world.Spawn<ScriptedActor>([&](float) {
        victim->Destroy();
        victim->Destroy();
        if (!victim && !victim.Get()) nameAfterDestroy = victim->GetName();
    });
    world.Step();

    CHECK(nameAfterDestroy == "victim");
    CHECK_THROWS_WITH(victim->GetName(), Says("a Handle<") && Says("destroyed") && Says("if (handle)"));
    struct Incomplete;
    CHECK_THROWS_WITH(Handle<Incomplete>().operator->(), Says("Incomplete>"));
    CHECK_THROWS_WITH(Handle<Actor>()->GetName(), Says("empty Handle<Actor> was"));

    const Handle<Actor> heir = world.Spawn<Actor>();  // takes the victim's memory
    CHECK_FALSE(victim);
    CHECK_FALSE(victim == heir);
}

TEST_CASE("A handle outlives its World, and is not revived by the next one")
{
    Handle<Actor> actor;
    Handle<Component> component;
    {
        World world;
        actor = world.Spawn<Actor>();
        component = actor->AddComponent<Component>();
    }
    World next;
    for (int i = 0; i < 5000; ++i) next.Spawn<Actor>();
    CHECK_FALSE(actor);
    CHECK_THROWS_AS(actor->GetPosition(), Error);
    CHECK_THROWS_AS(component->GetOwner(), Error);
}

TEST_CASE("A constructor's ticket cannot make a second actor")
{
    struct Cheat : Actor
    {
        explicit Cheat(ActorInit& init) : Actor(init) { const ScriptedActor onTheStack(init); }
    };
    World world;
    CHECK_THROWS_WITH(world.Spawn<Cheat>(), Says("second object"));
    CHECK(world.FindAll<Actor>().empty());
}

TEST_CASE("Actors may have other base classes and any alignment")
{
    struct Health
    {
        virtual ~Health() = default;
        std::string label = std::string(100, 'x');
    };
    struct alignas(128) Knight : Health, Actor
    {
        using Actor::Actor;
    };
    World world;
    for (int i = 0; i < 40; ++i)
    {
        const Handle<Knight> knight = world.Spawn<Knight>();
        CHECK(reinterpret_cast<std::uintptr_t>(knight.Get()) % 128 == 0);
        CHECK(Handle<Actor>(knight).As<Knight>() == knight);
        if (i % 2 == 0) knight->Destroy();
        world.Step();
    }
    CHECK(world.FindAll<Knight>().size() == 20);
}

TEST_CASE("OnDestroy can still use all that died with it")
{
    World world;
    const Handle<ScriptedActor> parent = world.Spawn<ScriptedActor>(), child = world.Spawn<ScriptedActor>();
    child->SetParent(parent);
    parent->SetPosition({1, 2, 3});
    const Handle<Component> part = parent->AddComponent<Component>();
    int checks = 0;
    parent->onDestroy = [&] {
        checks += parent->GetChildren().size() == 1 && parent->GetComponent<Component>() == part;
    };
    child->onDestroy = [&] { checks += child->GetWorldPosition() == Vector3{1, 2, 3} && child->GetParent() == parent; };
    parent->Destroy();
    world.Step();
    CHECK(checks == 2);
}

TEST_CASE("A World ends even if its actors respawn and throw as they die")
{
    const LogCapture log;
    int goodbyes = 0;
    std::function<void(World&)> spawnPhoenix = [&](World& world) {
        world.Spawn<ScriptedActor>()->onDestroy = [&] {
            if (++goodbyes < 100) spawnPhoenix(world);
            throw Error("ashes");
        };
    };
    {
        World world;
        spawnPhoenix(world);
        spawnPhoenix(world);
    }
    CHECK(goodbyes == 2);
    CHECK(log.Count("ashes") == 2);
}

TEST_CASE("GetComponent finds the oldest living one, by its class or a base")
{
    World world;
    const Handle<Actor> actor = world.Spawn<Actor>();
    CHECK(actor->GetComponent<Component>().IsEmpty());
    const auto first = actor->AddComponent<ScriptedComponent>([](float) {});
    const auto plain = actor->AddComponent<Component>();
    const auto second = actor->AddComponent<ScriptedComponent>([](float) {});
    CHECK(actor->GetComponent<Component>() == first);
    CHECK(actor->GetComponents<ScriptedComponent>() == std::vector{first, second});

    first->Destroy();
    CHECK(actor->GetComponent<Component>() == plain);
    CHECK(actor->GetComponent<ScriptedComponent>() == second);
}
