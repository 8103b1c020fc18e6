#include "Support/Pixels.h"
#include "Support/Scripted.h"

using namespace koro;

namespace
{

/// For tests of time, which draw but do not look.
const GameConfig kTinyGame{.width = 4, .height = 4, .headless = true, .samples = 1};

}  // namespace

TEST_CASE("The state after 600 steps is the same at 30, 60 and 144 frames a second")
{
    const auto play = [](int rate) {
        Game game(kTinyGame);
        World& world = game.GetWorld();
        const Handle<Actor> walker = world.Spawn<Actor>();
        walker->AddComponent<ScriptedComponent>([&](float deltaTime) {
            walker->Rotate(world.GetRandom().OnSphere(), Degrees(200) * deltaTime);
            walker->Translate(walker->GetForward() * deltaTime);
        });
        for (int frame = 0; frame < 10 * rate; ++frame) game.RunFrame(1.0 / rate);
        CHECK(world.GetStepCount() == 600);
        return walker->GetTransform();
    };
    const Transform expected = play(60);
    CHECK(expected != Transform{});
    CHECK(play(30) == expected);
    CHECK(play(144) == expected);
}

TEST_CASE("Steady motion is drawn evenly spaced at any frame rate")
{
    Game game(SmallGame(256, 8));
    const int rate = GENERATE(30, 60, 144);
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const Handle<Actor> carrier = world.Spawn<Actor>();
    const float speed = 6 * static_cast<float>(rate);  // six pixels a frame
    carrier->AddComponent<ScriptedComponent>([&](float deltaTime) { carrier->Translate({speed * deltaTime, 0, 0}); });
    Actor& box = SpawnMesh(world, Primitives::CreateCube(4), {.shading = Shading::Flat}, {-120, 0, 0})->GetOwner();
    box.SetParent(carrier);

    game.RunFrame(1.0 / 60);
    for (int frame = 1; frame < 30; ++frame)
    {
        game.RunFrame(1.0 / rate);
        REQUIRE(FindCovered(game.Screenshot()).x == static_cast<float>(6 + 6 * frame));
    }
}

TEST_CASE("What is teleported, re-parented or new is not drawn on its way there")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const auto spawnBox = [&] { return SpawnMesh(world, Primitives::CreateCube(4), {.shading = Shading::Flat}); };
    Handle<Actor> box = &spawnBox()->GetOwner();
    const Handle<Actor> shelf = world.Spawn<Actor>();
    shelf->SetPosition({-20, 0, 0});
    const auto drawHalfwayThrough = [&](const std::function<void()>& change) {
        shelf->After(0, change);
        game.RunFrame(1.0 / 60);
        return FindCovered(game.Screenshot()).GetCenter().x - 32;
    };
    game.RunFrame(0.5 / 60);

    CHECK(drawHalfwayThrough([&] { box->SetPosition({20, 0, 0}); }) == 10);
    CHECK(drawHalfwayThrough([&] { box->Teleport({-8, 0, 0}); }) == -8);
    CHECK(drawHalfwayThrough([&] { box->SetParent(shelf, Keep::World); }) == -8);
    CHECK(drawHalfwayThrough([&] { box->Destroy(), spawnBox()->GetOwner().SetPosition({16, 0, 0}); }) == 16);
}

TEST_CASE("After a stall of five seconds, five steps run")
{
    Game game(kTinyGame);
    game.RunFrame(5);
    game.RunFrame(0);
    CHECK(game.GetWorld().GetStepCount() == 5);
}

TEST_CASE("Exactly one step sees a press, whether its frame runs 0, 1 or 3 steps")
{
    const int steps = GENERATE(0, 1, 3);
    const bool isTap = GENERATE(false, true);
    Game game(kTinyGame);
    Input& input = game.GetWorld().GetInput();
    int presses = 0, releases = 0;
    game.GetWorld().Spawn<ScriptedActor>([&](float) {
        presses += input.WasPressed(Key::Space);
        releases += input.WasReleased(Key::Space);
    });

    input.Press(Key::Space);
    if (isTap) input.Release(Key::Space);
    game.RunFrame((steps + 0.1) / 60);
    CHECK(presses == (steps > 0));
    game.RunFrame(3.0 / 60);
    CHECK(presses == 1);
    CHECK(releases == isTap);
}

TEST_CASE("No step runs after Quit")
{
    Game game(kTinyGame);
    game.GetWorld().Spawn<ScriptedActor>([&](float) { game.GetWorld().Quit(); });
    game.RunFrame(4.0 / 60);
    CHECK(game.GetWorld().GetStepCount() == 1);
}
