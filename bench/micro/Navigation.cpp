// Times baking a level, searching it, and 200 agents chasing one actor through it. The baseline for the chase is
// Detour's own crowd on the same polygons, plus as many characters walking on a box.
//
//     ./run bench-navigation LEVEL
#include "Timing.h"

#include <koro/Koro.h>
#include <koro/Modules/Navigation/Detail/WalkMesh.h>

#include <DetourCrowd.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

using namespace koro;

namespace
{

constexpr int kSteps = 600;
constexpr float kSpeed = 3;

/// The prey runs to a new place every two seconds.
struct Chase
{
    Vector3 GetPrey(int step) const
    {
        const auto leg = static_cast<std::size_t>(step / 120) % (stops.size() - 1);
        return Lerp(stops[leg], stops[leg + 1], static_cast<float>(step % 120) / 120);
    }

    std::vector<Vector3> starts;
    std::vector<Vector3> stops;
};

struct LoadedLevel
{
    explicit LoadedLevel(const std::string& path)
        : bounds(world.Spawn<Actor>()->AddComponent<LevelComponent>(path)->GetModel()->bounds)
    {
        world.Step();
    }

    World world;
    Box bounds;
    NavigationSystem& navigation = world.GetSystem<NavigationSystem>();
};

/// On the ground floor, all within reach of each other.
Chase PlanChase(LoadedLevel& level, std::size_t count)
{
    Random random(7);
    Chase chase;
    for (int attempt = 0; attempt < 100'000 && chase.starts.size() < count; ++attempt)
    {
        const Vector3 point = random.InBox(level.bounds.lower, level.bounds.upper);
        const auto place = level.navigation.FindGround({point.x, level.bounds.lower.y + 0.5f, point.z});
        const auto isNear = [&](Vector3 other) { return Distance(other, *place) < 0.75f; };
        if (!place || std::ranges::any_of(chase.starts, isNear)) continue;
        if (chase.starts.empty() || !level.navigation.FindPath(chase.starts[0], *place).empty())
            chase.starts.push_back(*place);
        else if (chase.starts.size() < 5)  // it began in a closet
            chase.starts.clear();
    }
    for (std::size_t i = 1; i < chase.starts.size() && chase.stops.size() < 6; ++i)
        for (const Vector3 corner : level.navigation.FindPath(chase.starts[i - 1], chase.starts[i]))
            chase.stops.push_back(corner);
    if (chase.stops.size() < 2) throw Error("the level has too little ground.");
    return chase;
}

double TimeAgents(const std::string& path, const Chase& chase)
{
    LoadedLevel level(path);
    level.navigation.Prepare(level.bounds);
    const Handle<Actor> prey = level.world.Spawn<Actor>();
    for (const Vector3 start : chase.starts)
    {
        const Handle<Actor> chaser = level.world.Spawn<Actor>();
        chaser->SetPosition(start);
        chaser->AddComponent<NavigationAgent>(kSpeed)->Follow(prey);
    }
    return TimeCpuMs([&] {
               for (int step = 0; step < kSteps; ++step)
               {
                   prey->SetPosition(chase.GetPrey(step));
                   level.world.Step();
               }
           }) /
           kSteps;
}

/// Each step's velocities are kept, for the characters to walk at.
double TimeBareCrowd(const std::string& path, const Chase& chase, std::vector<Vector3>& velocities)
{
    LoadedLevel level(path);
    navigation::Scenery scenery(level.world.GetPhysics());
    scenery.Survey(true);
    int bakes = 0;
    navigation::WalkMesh mesh(scenery, {}, bakes);
    mesh.Prepare(level.bounds);

    dtCrowd crowd;
    const auto count = static_cast<int>(chase.starts.size());
    crowd.init(count, 0.35f, const_cast<dtNavMesh*>(mesh.GetQuery().getAttachedNavMesh()));
    dtCrowdAgentParams agent{};
    agent.radius = 0.35f;
    agent.height = 1.8f;
    agent.maxAcceleration = 60;
    agent.maxSpeed = kSpeed;
    agent.collisionQueryRange = 12 * agent.radius;
    agent.pathOptimizationRange = 30 * agent.radius;
    agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS;
    dtObstacleAvoidanceParams quality = *crowd.getObstacleAvoidanceParams(0);
    quality.adaptiveDepth = 3;  // as Koro's
    crowd.setObstacleAvoidanceParams(0, &quality);
    for (const Vector3& start : chase.starts) crowd.addAgent(&start.x, &agent);
    return TimeCpuMs([&] {
               for (int step = 0; step < kSteps; ++step)
               {
                   const navigation::Spot prey = mesh.FindSpot(chase.GetPrey(step));
                   for (int i = step % 20; i < count; i += 20) crowd.requestMoveTarget(i, prey.polygon, &prey.point.x);
                   crowd.update(1 / 60.0f, nullptr);
                   for (int i = 0; i < count; ++i) velocities.push_back(navigation::ToVector(crowd.getAgent(i)->vel));
               }
           }) /
           kSteps;
}

/// With no level, the floor is one box.
double TimeCharacters(const std::string& path, const Chase& chase, const std::vector<Vector3>& velocities)
{
    World world;
    const Handle<Actor> floor = world.Spawn<Actor>();
    if (path.empty())
        floor->AddComponent<SolidComponent>(
            Collider::CreateBox({500, 1, 500}).At(chase.starts[0] - Vector3{0, 0.55f, 0}));
    else
        floor->AddComponent<LevelComponent>(path);
    std::vector<Handle<CharacterComponent>> characters;
    for (const Vector3 start : chase.starts)
    {
        const Handle<Actor> actor = world.Spawn<Actor>();
        actor->SetPosition(start);
        characters.push_back(actor->AddComponent<CharacterComponent>());
    }
    world.Step();
    auto velocity = velocities.begin();
    return TimeCpuMs([&] {
               for (int step = 0; step < kSteps; ++step)
               {
                   for (const Handle<CharacterComponent>& character : characters) character->Walk(*velocity++);
                   world.Step();
               }
           }) /
           kSteps;
}

/// A wall parts a floor 1 km wide, so the search covers all the ground that it may.
double TimeHopelessSearch()
{
    World world;
    for (const Collider& collider :
         {Collider::CreateBox({1000, 1, 1000}).At({0, -0.5f, 0}), Collider::CreateBox({1, 6, 1000})})
        world.Spawn<Actor>()->AddComponent<SolidComponent>(collider);
    return TimeCpuMs([&] { world.GetSystem<NavigationSystem>().FindPath({-5, 0, 0}, {5, 0, 0}); });
}

}  // namespace

int main(int argc, char** argv)
try
{
    if (argc < 2) throw Error("usage: bench-navigation LEVEL");
    SetLogSink([](LogLevel, std::string_view) {});
    const std::string path = std::filesystem::absolute(argv[1]).string();
    LoadedLevel level(path);
    const double baking = TimeCpuMs([&] { level.navigation.Prepare(level.bounds); });
    fmt::print("Baking {} tiles: {:.1f} ms\n", level.navigation.CountBakes(), baking);
    if (IsWanted("no way")) fmt::print("Finding no way across 1 km of floor: {:.0f} ms\n", TimeHopelessSearch());

    fmt::print("{:>7} {:>9} {:>7} {:>8} {:>9} {:>11} {:>6}\n", "chasers", "path, ms", "Koro", "dtCrowd", "on a box",
               "on the mesh", "ratio");
    for (const std::size_t count : {20U, 200U})
    {
        if (!IsWanted(fmt::format("{} chasers", count))) continue;
        const Chase chase = PlanChase(level, count);
        const double searching = TimeCpuMs([&] {
            for (const Vector3 start : chase.starts) level.navigation.FindPath(start, chase.starts.back());
        });
        std::vector<Vector3> velocities;
        const double own = TimeAgents(path, chase), crowd = TimeBareCrowd(path, chase, velocities);
        const double onBox = TimeCharacters("", chase, velocities), onMesh = TimeCharacters(path, chase, velocities);
        fmt::print("{:>7} {:>9.3f} {:>7.3f} {:>8.3f} {:>9.3f} {:>11.3f} {:>6.2f}\n", chase.starts.size(),
                   searching / static_cast<double>(chase.starts.size()), own, crowd, onBox, onMesh,
                   own / (crowd + onBox));
    }
}
catch (const std::exception& error)
{
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
