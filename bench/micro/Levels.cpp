// Times levels of a few nodes and of many: a field of tiles, in which every tenth has a class and a property. The
// baseline spawns the same solid meshes by hand.
//
//     ./run bench-levels
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>

#include <ctime>
#include <filesystem>
#include <fstream>

using namespace koro;

namespace
{

struct Trap : Actor
{
    using Actor::Actor;

    void ListFields(FieldList& fields) override { fields.Add("damage", damage); }

    int damage = 0;
};

Vector3 PlaceTile(int index)
{
    return Vector3{static_cast<float>(index % 150), 0, std::floor(static_cast<float>(index) / 150)};
}

/// `stamp` makes it a file that the cache has not seen.
void WriteLevel(const std::filesystem::path& path, int count, double stamp)
{
    std::ofstream file(path);
    file << R"({"asset": {"version": "2.0", "copyright": ")" << fmt::format("{}", stamp) << R"("},
        "buffers": [{"byteLength": 36, "uri": "data:;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [)";
    for (int i = 0; i < count; ++i)
        file << fmt::format(R"({}{{"name": "{}.{:03}", "mesh": 0, "translation": [{}, 0, {}]{}}})", i > 0 ? "," : "",
                            i % 10 == 0 ? "Trap" : "Tile", i, PlaceTile(i).x, PlaceTile(i).z,
                            i % 10 == 0 ? R"(, "extras": {"damage": 2})" : "");
    file << "]}";
}

double TimeLevel(const std::string& path)
{
    World world;
    world.GetSystem<LevelSystem>().SpawnAs<Trap>("Trap");
    return TimeCpuMs([&] {
        world.Spawn<Actor>()->AddComponent<LevelComponent>(path);
        world.Step();
    });
}

double TimeByHand(const std::string& path, int count)
{
    World world;
    const ModelRef tile = Model::Create(world.GetAssets().LoadModel(path)->parts[0].mesh);
    return TimeCpuMs([&] {
        for (int i = 0; i < count; ++i)
        {
            const Handle<Actor> actor = world.Spawn<Actor>();
            actor->SetPosition(PlaceTile(i));
            actor->AddComponent<MeshComponent>(tile);
            actor->AddComponent<SolidComponent>();
        }
        world.Step();
    });
}

}  // namespace

int main()
try
{
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("koro-level-{}.gltf", std::time(nullptr));
    fmt::print("{:>7} {:>9} {:>9} {:>14} {:>12}\n", "nodes", "cold, ms", "warm, ms", "warm, us each", "by hand, ms");
    for (const int count : {100, 2000, 20'000})
    {
        if (!IsWanted(fmt::format("{} nodes", count))) continue;
        WriteLevel(path, count, static_cast<double>(std::time(nullptr)));
        const double cold = TimeLevel(path.string());
        const double warm = GetLeast(Sample({.count = 2}, [&] { return TimeLevel(path.string()); }));
        fmt::print("{:>7} {:>9.2f} {:>9.2f} {:>14.1f} {:>12.2f}\n", count, cold, warm, 1000 * warm / count,
                   TimeByHand(path.string(), count));
    }
    std::filesystem::remove(path);
}
catch (const std::exception& error)
{
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
