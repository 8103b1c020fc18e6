// Something that a World has one of and updates once a step, such as a physics simulation or the score. It is made
// on first use, outlives every actor and every change of scene, and by default rests while the game is paused.
//
//     struct Score : System { using System::System; int points = 0; };
//     GetWorld().GetSystem<Score>().points += 10;
#pragma once

#include <koro/Actors/UpdateOrder.h>

namespace koro
{

class DebugDraw;
class World;

class System
{
public:
    explicit System(World& world, int updateOrder = UpdateOrder::kDefault) : mWorld(world), mUpdateOrder(updateOrder) {}
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    virtual ~System() = default;

    virtual void Update(float /*deltaTime*/) {}
    /// Called before each frame is drawn, `blend` of the way from the step before the latest to the latest.
    virtual void PrepareFrame(float /*blend*/) {}
    /// Called when World::ReplaceScene has destroyed the old scene, before the new one is set up.
    virtual void OnSceneEnd() {}
    /// Draws what has no picture of its own, such as colliders, while the inspector's Shapes button is on.
    virtual void DrawShapes(DebugDraw& /*debug*/) {}

    World& GetWorld() const { return mWorld; }
    int GetUpdateOrder() const { return mUpdateOrder; }
    void SetUpdatesWhilePaused(bool updates) { mUpdatesWhilePaused = updates; }
    bool UpdatesWhilePaused() const { return mUpdatesWhilePaused; }

private:
    World& mWorld;
    int mUpdateOrder;
    bool mUpdatesWhilePaused = false;
};

}  // namespace koro
