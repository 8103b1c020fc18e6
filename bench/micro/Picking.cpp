// Times World::Pick among 100,000 actors and on one large mesh. The baseline is the loop that a game would otherwise
// write: a ray against a sphere around each actor, which is not even exact. Times are of this thread's CPU.
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>

#include <algorithm>

using namespace koro;

namespace
{

constexpr int kActorCount = 100'000;

class Spinner : public Actor
{
public:
    using Actor::Actor;
    void UpdateActor(float deltaTime) override { Rotate(Vector3::UnitY(), Degrees(90) * deltaTime); }
};

enum class Layout
{
    Roots,
    OneParent,
    ChainsOfFour
};

template <class T>
void Fill(World& world, Layout layout)
{
    const ModelRef cube = Model::Create(Primitives::CreateCube(0.3f));
    Handle<Actor> parent = layout == Layout::OneParent ? world.Spawn<Actor>() : nullptr;
    for (int i = 0; i < kActorCount; ++i)
    {
        const Handle<Actor> actor = world.Spawn<T>();
        actor->AddComponent<MeshComponent>(cube);
        const bool isLink = layout == Layout::ChainsOfFour && i % 4 != 0;
        actor->SetPosition(isLink ? Vector3{0.4f, 0, 0} : world.GetRandom().InBox({-50, -30, 60}, {50, 30, 100}));
        if (isLink || layout == Layout::OneParent) actor->SetParent(parent);
        if (layout == Layout::ChainsOfFour) parent = actor;
    }
}

int SweepSpheres(const std::vector<Handle<Actor>>& actors, const Ray& ray)
{
    int hits = 0;
    for (const Handle<Actor>& actor : actors)
        hits += Intersect(ray, Sphere{actor->GetWorldPosition(), 0.26f}).has_value();
    return hits;
}

/// One pick a step, as a game makes, so that no pick finds the work of the one before still in a cache.
void Measure(const char* name, World& world, bool isDrawn, bool hasBaseline = true)
{
    world.Spawn<Camera>();
    world.Spawn<DirectionalLight>();
    const auto advance = [&] {
        world.Step();
        if (isDrawn) world.PrepareFrame();
    };
    const auto choosePixel = [&] {
        return world.GetScreen().GetSize() *
               Vector2{world.GetRandom().Float(0.3f, 0.7f), world.GetRandom().Float(0.3f, 0.7f)};
    };
    for (int i = 0; i < 8; ++i) advance();

    int hits = 0;
    const Times times = Sample({.count = 101}, [&] {
        const double time = TimeCpuMs([&] { hits += world.Pick(choosePixel()).has_value(); });
        advance();
        return time;
    });
    fmt::print("{:<34}{:>9.3f}{:>9.3f}{:>9.3f}{:>6}", name, GetMedian(times), GetQuantile(times, 0.95),
               GetGreatest(times), hits);

    const std::vector<Handle<Actor>> actors = world.FindAll<Actor>();
    int met = 0;
    const double baseline = TimeCpuMs([&] { met = SweepSpheres(actors, world.GetView().ScreenToRay(choosePixel())); });
    fmt::print("{}\n", hasBaseline ? fmt::format("{:>10.3f} ({} spheres met)", baseline, met) : "");
}

template <class T>
void MeasureCrowd(const char* name, Layout layout, bool isDrawn = true)
{
    if (!IsWanted(name)) return;
    World world;
    Fill<T>(world, layout);
    Measure(name, world, isDrawn);
}

}  // namespace

int main()
{
    fmt::print("{:<34}{:>9}{:>9}{:>9}{:>6}{:>10}\n", "ms for one pick", "median", "95%", "slowest", "hits", "baseline");
    MeasureCrowd<Actor>("100,000 resting", Layout::Roots);
    MeasureCrowd<Actor>("100,000 never drawn", Layout::Roots, false);
    MeasureCrowd<Spinner>("100,000 moving", Layout::Roots);
    MeasureCrowd<Spinner>("100,000 moving under one parent", Layout::OneParent);
    MeasureCrowd<Spinner>("100,000 moving in chains of four", Layout::ChainsOfFour);

    if (!IsWanted("one mesh")) return 0;
    // The slowest pick is the first, which builds the mesh's tree.
    World world;
    const MeshRef ball = Primitives::CreateSphere(1, 502);
    const Handle<Actor> actor = world.Spawn<Spinner>();
    actor->AddComponent<MeshComponent>(ball);
    actor->SetPosition({0, 0, 2});
    Measure(fmt::format("one mesh of {} triangles", ball->levels[0].indexCount / 3).c_str(), world, true, false);
}
