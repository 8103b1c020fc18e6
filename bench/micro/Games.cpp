// Times every frame of the four games, with Mesa discarding the drawing ("submit" in bench/README.md), so that linking
// shaders and uploading count and rasterising does not. Each game's scripted player first records a whole game.
//
//     ./run bench-games [FOLDER]    # the recordings are kept in FOLDER, and those that are there are used again
#include "../../tests/examples/dungeon/ScriptedPlayer.h"
#include "../../tests/examples/platformer/ScriptedPlayer.h"
#include "../../tests/examples/yacht/YachtPlayer.h"

#include "../../examples/shooter/Menus.h"
#include "../../tests/examples/shooter/Pilot.h"
#include "Timing.h"

#include <koro/Commons/Scene/Detail/RenderScene.h>

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <numeric>

using namespace koro;

namespace
{

/// After the end, so that its menu opens.
constexpr int kLastSteps = 120;

void RecordYacht(const std::string& path)
{
    yacht::YachtPlayer player(yacht::Device::Keyboard, "", 1, path);
    player.Choose("play");
    player.PlayToEnd();
    player.Wait(kLastSteps);
}

void RecordPlatformer(const std::string& path)
{
    platformer::ScriptedPlayer player(false, platformer::kOwnCharacter, "", path);
    player.Confirm();
    player.Play(true);
    for (int step = 0; step < kLastSteps; ++step) player.game.Step();
}

void RecordShooter(const std::string& path)
{
    Game game({.headless = true, .record = path});
    World& world = game.GetWorld();
    shooter::Pilot pilot(world, shooter::Device::Keyboard);
    shooter::Start(world);
    for (; !world.Find<shooter::Battle>(); game.Step()) pilot.Tap(Key::Enter, GamepadButton::South);
    for (const auto battle = world.Find<shooter::Battle>(); battle->GetOutcome() == shooter::Outcome::Undecided;
         game.Step())
        if (const Handle<shooter::Ship> ship = battle->GetShip()) pilot.Fight(*ship);
    pilot.LetGo();
    for (int step = 0; step < 2 * kLastSteps; ++step) game.Step();
}

void RecordDungeon(const std::string& path)
{
    dungeon::ScriptedPlayer player(false, "", path);
    player.Start();
    player.Play(true);
    player.Wait(kLastSteps);
}

/// The CPU time of each step with its picture. The two in which a scene is loaded count as 0.
Times Replay(const std::string& path, const World::Setup& start)
{
    std::ifstream file(path);
    int steps = 0;
    for (std::string line; std::getline(file, line);) steps += line.starts_with('[') ? 1 : 0;

    Game game({.headless = true, .replay = path});
    World& world = game.GetWorld();
    start(world);
    Times times;
    for (int step = 0, loaded = 0; step < steps; ++step)
    {
        const std::uint32_t scene = world.GetRenderScene().sceneNumber;
        const double time = TimeCpuMs([&] {
            game.Step();
            game.Draw();
        });
        if (scene != world.GetRenderScene().sceneNumber) loaded = step;
        times.push_back(step < loaded + 2 ? 0 : time);
    }
    game.FinishReplay();
    return times;
}

void Report(const std::filesystem::path& folder, const std::string& name, void (*record)(const std::string&),
            const World::Setup& start)
{
    if (!IsWanted(name)) return;
    const std::string path = (folder / (name + ".replay")).string();
    if (!std::filesystem::exists(path)) record(path);

    // What the game does in a frame it does in every replay, and what disturbs the machine it does not.
    Times times = Replay(path, start);
    for (int round = 1; round < 3; ++round)
        std::ranges::transform(times, Replay(path, start), times.begin(), [](double a, double b) { return Min(a, b); });

    std::vector<std::size_t> slowest(times.size());
    std::iota(slowest.begin(), slowest.end(), 0);
    std::ranges::sort(slowest, std::greater{}, [&](std::size_t step) { return times[step]; });
    std::string steps;
    for (std::size_t i = 0; i < 8; ++i) steps += fmt::format(" {} ({:.2f})", slowest[i], times[slowest[i]]);

    std::erase(times, 0);
    const double median = GetMedian(times), worst = GetGreatest(times);
    fmt::print("{:<11}{:>7}{:>8.3f}{:>8.3f}{:>8.3f}{:>7.1f}{:>8} {}\n", name, times.size(), median,
               GetQuantile(times, 0.99), worst, worst / median,
               std::ranges::count_if(times, [&](double time) { return time > 3 * median; }), steps);
}

}  // namespace

int main(int argc, char** argv)
try
{
    setenv("GALLIUM_NOOP", "true", 0);
    setenv("GALLIUM_THREAD", "0", 0);
    const auto folder = argc > 1 ? argv[1] : std::filesystem::temp_directory_path() / "koro-bench-games";
    if (argc == 1) std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);

    fmt::print("{:<11}{:>7}{:>8}{:>8}{:>8}{:>7}{:>8}  {}\n", "ms", "frames", "median", "99%", "worst", "ratio",
               "over 3", "the slowest steps");
    Report(folder, "yacht", RecordYacht, yacht::Start);
    Report(folder, "platformer", RecordPlatformer,
           [](World& world) { world.Spawn<platformer::Session>(platformer::kOwnCharacter, platformer::Phase::Title); });
    Report(folder, "shooter", RecordShooter, shooter::Start);
    Report(folder, "dungeon", RecordDungeon,
           [](World& world) { world.Spawn<dungeon::Session>(dungeon::Phase::Title); });
}
catch (const std::exception& error)
{
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
