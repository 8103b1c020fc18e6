#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Components/SpriteComponent.h>
#include <koro/Modules/Particles/ParticleComponent.h>

#include "Support/Catch.h"
#include "Support/Pixels.h"

using namespace koro;

namespace
{

/// White squares, 4 m a side, that stand still for a second.
ParticleConfig MakeSquares()
{
    return {.rate = 0,
            .direction = Vector3::UnitX(),
            .cone = {},
            .speed = 0,
            .size = 4,
            .color = Color::White(),
            .texture = Texture::Create(Image(2, 2, Color::White()), {.filter = Filter::Nearest})};
}

Handle<ParticleComponent> SpawnEmitter(World& world, const ParticleConfig& config)
{
    return world.Spawn<Actor>()->AddComponent<ParticleComponent>(config);
}

void RunSteps(Game& game, int steps)
{
    for (int i = 0; i < steps; ++i) game.Step();
}

/// From the middle of a picture 64 pixels a side, with +Y up.
Vector2 FindMiddleOfCovered(Game& game)
{
    return (FindCovered(game.Screenshot()).GetCenter() - Vector2{32, 32}) * Vector2{1, -1};
}

}  // namespace

TEST_CASE("A particle flies where small steps under gravity and drag would take it")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    for (const float drag : {0.0f, 0.04f, 0.5f, 6.0f})
    {
        ParticleConfig config = MakeSquares();
        config.speed = 80;
        config.gravity = {0, -200, 0};
        config.drag = drag;
        config.is2D = drag > 1;
        Vector3 position{-20, 10, 0}, velocity{80, 0, 0};
        BurstParticles(world, position, 1, config);
        for (int i = 0; i < 5000; ++i) position += (velocity += (config.gravity - velocity * drag) * 1e-4f) * 1e-4f;
        RunSteps(game, 30);
        CHECK(Near(FindMiddleOfCovered(game), position.XY(), 0.6));
        RunSteps(game, 31);
        CHECK(CountCovered(game.Screenshot()) == 0);
    }
}

TEST_CASE("Particles move evenly between steps, and stand still in a pause")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    ParticleConfig config = MakeSquares();
    config.speed = 480;
    BurstParticles(world, {-24, 0, 0}, 1, config);
    // A screenshot is of the blend that the last frame left, and frames run one step behind.
    game.RunFrame(1.0 / 60 + 1e-6);
    for (int frame = 0; frame < 10; ++frame)
    {
        CHECK(FindMiddleOfCovered(game).x == float(2 * frame - 24));
        game.RunFrame(1.0 / 240);
    }
    world.SetPaused(true);
    game.RunFrame(1.0 / 60);
    const Image paused = game.Screenshot();
    game.RunFrame(0.03);
    CHECK(CountDifferences(paused, game.Screenshot()) == 0);
}

TEST_CASE("Size and colour pass through their keys, and additive particles add up")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    ParticleConfig config = MakeSquares();
    config.size = {4, 12, 20};
    config.color = {Color::Red(), Color::Green(), Color::Blue(), Color::White()};
    BurstParticles(world, {}, 1, config);
    CHECK(CountPixels(game.Screenshot(), Color::Red()) == 16);
    RunSteps(game, 30);
    CHECK(CountPixels(game.Screenshot(), Color{0, 0.5f, 0.5f}) == 144);
    RunSteps(game, 15);
    CHECK(CountPixels(game.Screenshot(), Color{0.25f, 0.25f, 1}) == 256);
    RunSteps(game, 16);

    config = MakeSquares();
    config.color = Color{0.2f, 0, 0};
    config.additive = true;
    BurstParticles(world, {}, 3, config);
    CHECK(CountPixels(game.Screenshot(), Color{0.6f, 0, 0}) == 16);
}

TEST_CASE("A moving emitter leaves an even trail, or carries local particles, and they outlive it but not their scene")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world)->SetOutlivesScene(true);
    ParticleConfig config = MakeSquares();
    config.rate = 1200;
    config.space = GENERATE(ParticleSpace::World, ParticleSpace::Local);
    Actor& actor = SpawnEmitter(world, config)->GetOwner();
    bool teleports = false;
    actor.Every(1.0f / 60, [&] { teleports ? actor.Teleport({20, 20, 0}) : actor.Translate({10, 0, 0}); });
    RunSteps(game, 2);
    const bool isLocal = config.space == ParticleSpace::Local;
    CHECK(Near(float(CountCovered(game.Screenshot())), isLocal ? 16.0f : 94.0f, 2));
    teleports = true;
    game.Step();
    CHECK(Near(float(CountCovered(game.Screenshot())), isLocal ? 16.0f : 110.0f, 2));

    const Image before = game.Screenshot();
    actor.Destroy();
    RunSteps(game, 10);
    CHECK(CountDifferences(before, game.Screenshot()) == 0);
    world.ReplaceScene({});
    CHECK(CountCovered(game.Screenshot()) == 0);
}

TEST_CASE("Particles sort among translucent meshes and hide behind opaque ones, and 2D ones among sprites")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    SpawnMesh(world, Primitives::CreateCube(20), {.color = {1, 0, 0, 0.5f}, .shading = Shading::Flat});
    SpawnMesh(world, Primitives::CreateCube(8), {.color = Color::Black(), .shading = Shading::Flat}, {20, 0, 0});
    for (const Vector3 place : {Vector3{-4, 0, -20}, Vector3{4, 0, 20}, Vector3{20, 0, 20}})
        BurstParticles(world, place, 1, MakeSquares());
    const Image picture = game.Screenshot();
    CHECK(CountPixels(picture, Color::White()) == 16);
    CHECK(CountPixels(picture, Color{1, 0.5f, 0.5f}) == 16);

    world.Spawn<Actor>()->AddComponent<SpriteComponent>(Texture::Create(Image(64, 64, Color::Black())));
    BurstParticles(world, {10, 10, 0}, 1, {.is2D = true});
    CHECK(Near(FindMiddleOfCovered(game), Vector2{10, 10}, 1));

    world.Spawn<Actor>()->AddComponent<SpriteComponent>(Texture::Create(Image(64, 64, Color::Black())), 101);
    ParticleConfig flat = MakeSquares();
    flat.is2D = true;
    for (const int order : {102, -5, 101, 100})
    {
        flat.drawOrder = order;
        BurstParticles(world, {float(order % 10 * 4), 0, 0}, 1, flat);
    }
    CHECK(FindCovered(game.Screenshot()) == Rect{34, 30, 8, 4});
}

TEST_CASE("Unlike emitters share one draw call, and culling them never changes the picture")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    Random random(3);
    for (int i = 0; i < 150; ++i)
    {
        Actor& actor = SpawnEmitter(world, {.rate = 20,
                                            .lifetime = {0.1f, random.Float(0.2f, 0.6f)},
                                            .radius = random.Float(0, 5),
                                            .speed = {0, random.Float(0, 60)},
                                            .gravity = random.OnSphere() * 100,
                                            .drag = random.Float(0, 4),
                                            .size = {1, random.Float(1, 9)},
                                            .spin = Degrees(90 * (i % 2)),
                                            .stretch = i % 3 == 0 ? 0.2f : 0,
                                            .additive = i % 5 == 0,
                                            .space = i % 4 == 0 ? ParticleSpace::Local : ParticleSpace::World})
                           ->GetOwner();
        actor.SetPosition(random.InBox({-120, -120, -10}, {120, 120, 10}));
        actor.Every(0.05f, [&actor, way = random.OnSphere()] { actor.Translate(way * 3); });
    }
    for (int round = 0; round < 4; ++round)
    {
        RunSteps(game, 25);
        world.GetRenderScene().isCulling = false;
        const Image whole = game.Screenshot();
        const std::int64_t all = game.GetFrameStats().particles;
        world.GetRenderScene().isCulling = true;
        CHECK(CountDifferences(whole, game.Screenshot()) == 0);
        CHECK(CountCovered(whole) > 100);
        CHECK(game.GetFrameStats().particles < all * 3 / 4);
        CHECK(game.GetFrameStats().drawCalls == 1);
    }
}

TEST_CASE("Large and small streams reach the GPU whole, within their shapes")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    ParticleConfig config = MakeSquares();
    config.boxSize = {4, 12, 0};
    float x = -24;
    for (const int count : {1000, 3000, 1500, 1500, 300})
        BurstParticles(world, {std::exchange(x, x + 12), 0, 0}, count, config);
    const Image picture = game.Screenshot();
    CHECK(FindCovered(picture) == Rect{4, 24, 56, 16});
    CHECK(CountCovered(picture) > 5 * 8 * 16 - 8);
}

TEST_CASE("Bursts in one place keep their own looks and lifetimes, and end with their scene")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const ParticleConfig white = MakeSquares();
    ParticleConfig smaller = white;
    smaller.size = {4, 2};
    smaller.offset = {10, 0, 0};
    BurstParticles(world, {}, 1, white);
    RunSteps(game, 30);
    BurstParticles(world, {1, 0, 0}, 1, white);
    BurstParticles(world, {}, 1, smaller);
    CHECK(CountCovered(game.Screenshot()) == 5 * 4 + 4 * 4);
    RunSteps(game, 55);
    CHECK(CountCovered(game.Screenshot()) == 4 * 4 + 2 * 2);

    world.ReplaceScene([&white](World& next) {
        SpawnPixelCamera(next);
        BurstParticles(next, {}, 1, white);
    });
    RunSteps(game, 2);
    CHECK(CountCovered(game.Screenshot()) == 4 * 4);
}
