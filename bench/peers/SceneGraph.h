// Plays a 3D scene on a scene graph, so that Irrlicht, OpenSceneGraph and Ogre are asked for the same work.
//
// A Graph has Spawn(slot, object), Remove(slot), Turn(slot, object, frame), Draw(camera) and Swap().
#pragma once

#include "Scenes/Harness.h"

#include <vector>

namespace bench
{

/// Removing a node searches its parent's children. The churn scene keeps that short, as a careful user would, by
/// putting this many slots under each group node.
constexpr std::size_t kGroupSize = 64;

inline std::size_t CountGroups(const Scene& scene)
{
    return scene.kind == Kind::Churn ? (std::size_t(scene.count) + kGroupSize - 1) / kGroupSize : 0;
}

template <class Graph>
std::vector<Object> SpawnObjects(const Scene& scene, Graph& graph)
{
    std::vector<Object> objects(std::size_t(scene.GetObjectCount()));
    for (std::size_t slot = 0; slot < objects.size(); ++slot)
    {
        objects[slot] = scene.MakeObject(int(slot));
        graph.Spawn(slot, objects[slot]);
    }
    return objects;
}

template <class Graph>
int RunGraph(const Harness& harness, Graph& graph, std::vector<Object> objects)
{
    const Scene& scene = harness.GetScene();
    const auto draw = [&](int frame) {
        scene.Churn(frame, [&](std::size_t slot, const Object& object) {
            graph.Remove(slot);
            graph.Spawn(slot, object);
            objects[slot] = object;
        });
        if (scene.kind != Kind::City)
            for (std::size_t slot = 0; slot < objects.size(); ++slot)
                if (objects[slot].spin != 0) graph.Turn(slot, objects[slot], frame);
        graph.Draw(scene.GetCamera(frame));
    };
    return harness.Run(draw, [&] { graph.Swap(); });
}

}  // namespace bench
