// Counts the bytes that a steady frame hands to OpenGL for each of 100,000 dice, under a moving camera.
//
//     GALLIUM_NOOP=true GALLIUM_THREAD=0 ./run bench-uploads
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>

using namespace koro;

namespace
{

constexpr int kCount = 100'000;

/// The dice fill a cube 100 m wide around the origin.
double CountBytesForEach(Vector3 eye, bool isMoving, bool hasShadows)
{
    Game game({.headless = true});
    World& world = game.GetWorld();
    if (hasShadows)
        world.Spawn<Sky>();
    else
        world.Spawn<DirectionalLight>();
    const Handle<Camera> camera = world.Spawn<Camera>(eye);
    camera->LookAt({0, 0, 50});

    const ModelRef model = world.GetAssets().LoadModel("dice.fbx");
    std::vector<Handle<Actor>> dice(kCount);
    for (Handle<Actor>& die : dice)
    {
        die = world.Spawn<Actor>();
        die->SetTransform({world.GetRandom().InBox({-50, -50, -50}, {50, 50, 50}), {}, Vector3::One() / 2});
        die->AddComponent<MeshComponent>(model);
    }
    for (int step = 0; step < 30; ++step)  // until they rest
    {
        game.Step();
        world.PrepareFrame();
    }
    for (int frame = 0; frame < 3; ++frame)
    {
        camera->Translate({0.1f, 0, 0.1f});
        if (isMoving)
            for (const Handle<Actor>& die : dice) die->Rotate({1, 2, 3}, Degrees(2));
        game.Step();
        game.Draw();
    }
    return static_cast<double>(game.GetFrameStats().uploadedBytes) / kCount;
}

}  // namespace

int main()
try
{
    fmt::print("{:<28} {:>10} {:>11}\n", "bytes an actor", "no shadows", "sun shadows");
    for (const auto& [view, eye] : {std::pair{"all in view", Vector3{0, 0, -145}}, {"from among them", {0, 0, -45}}})
        for (const bool isMoving : {false, true})
            if (const std::string name = fmt::format("{}, {}", isMoving ? "moving" : "resting", view); IsWanted(name))
                fmt::print("{:<28} {:>10.1f} {:>11.1f}\n", name, CountBytesForEach(eye, isMoving, false),
                           CountBytesForEach(eye, isMoving, true));
}
catch (const std::exception& error)
{
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
