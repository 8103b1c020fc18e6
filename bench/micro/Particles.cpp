// Times particles and billboards beside as many sprite actors, and a second camera beside one. A figure is the median
// CPU time of a step and a frame at 1280x720, with Mesa discarding the work ("submit" in bench/README.md).
//
// The sprite actors stand still and so have no update, which is the least that one can cost. The particles are born,
// fly and die, and there are as many alive in every frame.
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

using namespace koro;

namespace
{

constexpr Box kRoom{{-20, -20, -20}, {20, 20, 20}};

/// In milliseconds. The camera sees all of kRoom.
double TimeFrame(const World::Setup& setup)
{
    Game game({.headless = true, .samples = 1});
    game.GetWorld().Spawn<Camera>(Vector3{0, 0, -60});
    game.GetWorld().Spawn<DirectionalLight>(Vector3{0, -1, 1});
    setup(game.GetWorld());
    const auto runFrame = [&] {
        game.Step();
        game.Draw();
    };
    return GetMedian(Sample({.count = 101, .warmUp = 130}, [&] { return TimeCpuMs(runFrame); }));
}

/// `dress` gives each actor something to draw.
World::Setup Scatter(int count, const std::function<void(Actor&)>& dress)
{
    return [=](World& world) {
        for (int i = 0; i < count; ++i)
        {
            const Handle<Actor> actor = world.Spawn<Actor>();
            actor->SetPosition(world.GetRandom().InBox(kRoom));
            dress(*actor);
        }
    };
}

void Report(const std::string& name, double time, double baseline)
{
    fmt::print("{:<52}{:>9.3f} ms{:>8.2f}\n", name, time, time / baseline);
}

void CompareWithSprites(int count)
{
    const TextureRef texture = Texture::Create(Image(8, 8, Color::White()));
    std::optional<double> sprites;
    const auto compare = [&](const std::string& name, const World::Setup& setup) {
        if (!IsWanted(name)) return;
        if (!sprites)
        {
            sprites = TimeFrame(Scatter(count, [&](Actor& actor) { actor.AddComponent<SpriteComponent>(texture); }));
            Report(fmt::format("{} sprite actors", count), *sprites, *sprites);
        }
        Report(name, TimeFrame(setup), *sprites);
    };

    for (const int each : {count, 100, 10})
    {
        const ParticleConfig config{.rate = float(each) / 2, .lifetime = 2, .gravity = {0, -1, 0}, .drag = 1};
        compare(fmt::format("  particles, {} from each of {} emitters", each, count / each),
                Scatter(count / each, [&](Actor& actor) { actor.AddComponent<ParticleComponent>(config); }));
    }
    const auto explode = [&](Actor& actor) {
        actor.Every(1.0f / 60, [&actor, count] {
            BurstParticles(actor.GetWorld(), actor.GetPosition(), count / 1000, {.lifetime = 100.0f / 60});
        });
    };
    compare(fmt::format("  particles, 10 new bursts of {} a step", count / 1000), Scatter(10, explode));
    const auto scatter = [&](Actor& actor) {
        actor.Every(1.0f / 60, [&world = actor.GetWorld(), count] {
            BurstParticles(world, world.GetRandom().InBox(kRoom), count / 1000, {.lifetime = 100.0f / 60});
        });
    };
    compare("  the same bursts, each in a new place", Scatter(10, scatter));
    const World::Setup billboards =
        Scatter(count, [&](Actor& actor) { actor.AddComponent<BillboardComponent>(texture); });
    compare("  billboards, sorted", billboards);
    compare("  the same billboards, under a circling camera", [&](World& world) {
        billboards(world);
        const Handle<Actor> pivot = world.Spawn<Actor>();
        world.Find<Camera>()->SetParent(pivot);
        pivot->TweenTurn(Vector3::UnitY(), Degrees(360), 10, {.ease = Ease::Linear});
    });
}

void CompareViews(int count)
{
    const std::string name = fmt::format("{} cubes, one camera", count);
    if (!IsWanted(name)) return;
    const MeshRef cube = Primitives::CreateCube(0.2f);
    const auto timeWith = [&](const std::function<void(Camera&)>& setUpSecond) {
        return TimeFrame([&](World& world) {
            Scatter(count, [&](Actor& actor) { actor.AddComponent<MeshComponent>(cube); })(world);
            setUpSecond(*world.Spawn<Camera>(Vector3{0, 0, -61}));
        });
    };
    const double one = timeWith([](Camera&) {});
    Report(name, one, one);
    Report("  and a second that sees them all, in a viewport", timeWith([](Camera& camera) {
               camera.SetViewport({0.5f, 0, 0.5f, 1});
           }),
           one);
    const auto showTexture = [](Camera& camera) {
        camera.AddComponent<SpriteComponent>(camera.RenderToTexture(512, 512));
    };
    Report("  the same in a 512 x 512 texture on a sprite", timeWith(showTexture), one);
}

}  // namespace

int main()
{
    setenv("GALLIUM_NOOP", "true", 0);
    setenv("GALLIUM_THREAD", "0", 0);
    fmt::print("{:<52}{:>12}{:>8}\n", "", "frame", "ratio");
    for (const int count : {1000, 100'000}) CompareWithSprites(count);
    for (const int count : {1000, 100'000}) CompareViews(count);
}
