// An actor and a component whose callbacks are given by the test.
//
//     world.Spawn<ScriptedActor>([&](float deltaTime) { elapsed += deltaTime; })->onDestroy = [&] { ++deaths; };
#pragma once

#include <koro/Actors/World.h>

#include <functional>

namespace koro
{

struct ScriptedActor : Actor
{
    explicit ScriptedActor(ActorInit& init, std::function<void(float)> update = {})
        : Actor(init), onUpdate(std::move(update))
    {
    }
    void UpdateActor(float deltaTime) override
    {
        if (onUpdate) onUpdate(deltaTime);
    }
    void OnDestroy() override
    {
        if (onDestroy) onDestroy();
    }

    std::function<void(float)> onUpdate;
    std::function<void()> onDestroy;
};

struct ScriptedComponent : Component
{
    ScriptedComponent(ComponentInit& init, std::function<void(float)> update, int updateOrder = UpdateOrder::kDefault)
        : Component(init, updateOrder), onUpdate(std::move(update))
    {
    }
    void Update(float deltaTime) override { onUpdate(deltaTime); }

    std::function<void(float)> onUpdate;
};

inline void RunSteps(World& world, int count)
{
    for (int i = 0; i < count; ++i) world.Step();
}

/// One of `items`, which must not be empty.
template <class Items>
auto& PickFrom(Random& random, Items& items)
{
    return items[static_cast<std::size_t>(random.Int(0, static_cast<int>(std::size(items)) - 1))];
}

}  // namespace koro
