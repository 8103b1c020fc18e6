// Times recording, replaying and hot reload. The baseline is the same game without them. GPU work is discarded.
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <thread>

using namespace koro;

namespace
{

class Spinner : public Actor
{
public:
    using Actor::Actor;
    void UpdateActor(float deltaTime) override { Rotate(Vector3::UnitY(), Degrees(90) * deltaTime); }
};

/// Microseconds a step, with a mouse that never rests. For a replay, that includes reading the file.
double TimeSteps(GameConfig config, int actors, int steps)
{
    config.headless = true;
    std::optional<Game> game;
    const double opening = TimeCpuMs([&] { game.emplace(config); });
    World& world = game->GetWorld();
    for (int i = 0; i < actors; ++i) world.Spawn<Spinner>();
    const double stepping = TimeCpuMs([&] {
        for (int step = 0; step < steps; ++step)
        {
            world.GetInput().MoveMouseTo({static_cast<float>(step % 1000), 100});
            game->Step();
        }
    });
    return 1000 * (opening + stepping) / steps;
}

void TimeReplays(const std::string& file)
{
    fmt::print("{:>8} {:>8} {:>10} {:>10} {:>10} {:>12}\n", "actors", "steps", "plain us", "record us", "replay us",
               "bytes/step");
    for (const auto& [actors, steps] : {std::pair{100, 216'000}, {100'000, 300}})
    {
        if (!IsWanted(fmt::format("replay of {} actors", actors))) continue;
        const double plain = TimeSteps({}, actors, steps);
        const double record = TimeSteps({.record = file}, actors, steps);
        const double replay = TimeSteps({.replay = file}, actors, steps);
        fmt::print("{:8} {:8} {:10.1f} {:10.1f} {:10.1f} {:12}\n", actors, steps, plain, record, replay,
                   std::filesystem::file_size(file) / static_cast<unsigned>(steps));
    }
}

void TimeHotReload(const std::string& folder, int files)
{
    if (!IsWanted(fmt::format("hot reload of {} files", files))) return;
    const Image image(256, 256, Color::Red());
    const auto getPath = [&](int i) { return fmt::format("{}/{}.png", folder, i); };
    image.Save(getPath(0));
    for (int i = 1; i < files; ++i)
        std::filesystem::copy_file(getPath(0), getPath(i), std::filesystem::copy_options::overwrite_existing);

    fmt::print("{:8}", files);
    for (const bool isOn : {false, true})
    {
        Game game({.width = 64, .height = 64, .headless = true, .hotReload = isOn});
        Assets& assets = game.GetWorld().GetAssets();
        for (int i = 0; i < files; ++i) assets.LoadTexture(getPath(i));
        const auto runFrame = [&] { game.RunFrame(1.0 / 60); };
        // The first frames compile the shaders.
        const Times times = Sample({.count = 3, .warmUp = 1}, [&] { return TimeMeanMs(300, runFrame); });
        fmt::print(" {:10.1f}", 1000 * GetMedian(times));
        if (!isOn) continue;

        // At 60 frames a second by the clock, saving at each point of the watcher's round.
        double longest = 0;
        for (int save = 0; save < 10; ++save)
        {
            for (int frame = 0; frame < save; ++frame) runFrame();
            const std::uint32_t before = assets.GetReloadCount();
            image.Save(getPath(save * files / 10));
            const double start = GetWallMs();
            for (; assets.GetReloadCount() == before; runFrame())
                std::this_thread::sleep_for(std::chrono::microseconds(16'667));
            longest = std::max(longest, GetWallMs() - start);
        }
        fmt::print(" {:16.0f}\n", longest);
    }
}

}  // namespace

int main()
{
    setenv("GALLIUM_NOOP", "true", 1);
    SetLogSink([](LogLevel, std::string_view) {});
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("koro-tools-{:x}", std::random_device()());
    std::filesystem::create_directory(folder);

    TimeReplays((folder / "run.replay").string());
    fmt::print("\n{:>8} {:>10} {:>10} {:>16}\n", "files", "off us", "on us", "slowest save, ms");
    for (const int files : {10, 2000}) TimeHotReload(folder.string(), files);
    std::filesystem::remove_all(folder);
}
