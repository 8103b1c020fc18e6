// Times shadows, local lights, metallic-roughness shading, the sky and fog in the city of bench/README.md, small and
// large, each beside the same frames with none of them. A figure is the median time of a whole frame at 1280x720.
//
//     GALLIUM_NOOP=true GALLIUM_THREAD=0 ./run bench-lighting    # submit: the engine's own time
//     ./run bench-lighting                                       # raster: the driver really draws
#include "../KoroProps.h"
#include "Timing.h"

#include <GL/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

using namespace koro;

namespace
{

class City
{
public:
    City(Game& game, int count) : mScene{bench::Kind::City, count, 1}, mGame(game)
    {
        World& world = game.GetWorld();
        world.Spawn<DirectionalLight>(-ToKoro(bench::kToLight));
        mCamera->SetClipPlanes(bench::kNear, bench::kFar);
        for (int id = 0; id < count; ++id) world.Spawn<Prop>(mArt, mScene.MakeObject(id), 0);
        for (int step = 0; step < 30; ++step) mGame.Step();  // until the props are at rest
        mGame.Draw();
    }

    /// Prints a row. `set` turns a feature on and off, so that its frames and the baseline's take turns.
    void Compare(const char* name, const std::function<void(bool)>& set)
    {
        if (!IsWanted(name)) return;
        const Repeats repeats = mIsSubmit ? Repeats{100, 25} : Repeats{2, 1};
        const auto [with, without] = TakeTurns(mIsSubmit ? 5 : 1, [&](bool isOn, int round) {
            set(isOn);
            int frame = round * repeats.count - repeats.warmUp;
            return Sample(repeats, [&] { return TimeMs([&] { RunFrame(frame++); }); });
        });
        const FrameStats stats = mGame.GetFrameStats();
        set(false);
        fmt::print("{:>7} {:<22} {:>9.3f} {:>9.3f} {:>6.2f} {:>6}\n", mScene.count, name, with, without, with / without,
                   stats.drawCalls);
    }

    /// The same for whatever `spawn` adds.
    void CompareSpawned(const char* name, const std::function<void(std::vector<Handle<Actor>>&)>& spawn)
    {
        std::vector<Handle<Actor>> spawned;
        Compare(name, [&](bool isOn) {
            for (const Handle<Actor>& actor : std::exchange(spawned, {})) actor->Destroy();
            if (isOn) spawn(spawned);
        });
    }

    /// They go along with the camera, so that all are in view.
    void CompareLights(int count)
    {
        CompareSpawned(fmt::format("{} lights in view", count).c_str(), [&](auto& spawned) {
            Random random(1);
            for (int i = 0; i < count; ++i)
            {
                const float depth = random.Float(25, 90);
                const Vector3 place{random.Float(-0.8f, 0.8f) * depth, 0.25f * depth - 11, depth};
                spawned.push_back(mGame.GetWorld().Spawn<PointLight>(place, Color::Orange()));
                spawned.back()->SetParent(mCamera);
            }
        });
    }

private:
    void RunFrame(int frame)
    {
        const bench::Camera place = mScene.GetCamera(frame);
        mCamera->SetPosition(ToKoro(place.eye));
        mCamera->LookAt(ToKoro(place.target));
        mGame.Step();
        mGame.Draw();
        mGame.Present();
        glFinish();
    }

    bool mIsSubmit = std::getenv("GALLIUM_NOOP") != nullptr;
    bench::Scene mScene;
    Art mArt{mScene};
    Game& mGame;
    Handle<Camera> mCamera = mGame.GetWorld().Spawn<Camera>();
};

}  // namespace

int main()
{
    Game game({.title = "bench-lighting", .vsync = false, .samples = 1});
    World& world = game.GetWorld();
    fmt::print("{:>7} {:<22} {:>9} {:>9} {:>6} {:>6}\n", "props", "feature", "ms", "without", "ratio", "draws");
    for (const int count : {1'000, 100'000})
    {
        world.ReplaceScene({});
        City city(game, count);
        const Handle<DirectionalLight> sun = world.Find<DirectionalLight>();
        city.Compare("shadows", [&](bool isOn) { sun->SetShadows(isOn); });
        for (const int lights : {0, 8, 64, 1000}) city.CompareLights(lights);
        city.CompareSpawned("sky", [&](auto& spawned) { spawned = {world.Spawn<Sky>()}; });
        city.CompareSpawned("sky and fog", [&](auto& spawned) { spawned = {world.Spawn<Sky>(), world.Spawn<Fog>()}; });

        const auto shade = [&](bool isPbr) {
            for (const Handle<Prop>& prop : world.FindAll<Prop>())
                prop->GetComponent<MeshComponent>()->SetShading(isPbr ? Shading::Pbr : Shading::Phong);
        };
        city.Compare("metallic-roughness", shade);

        world.Spawn<Actor>()->AddComponent<MeshComponent>(Primitives::CreatePlane(2000));
        city.Compare("shadows, with ground", [&](bool isOn) { sun->SetShadows(isOn); });
    }
}
