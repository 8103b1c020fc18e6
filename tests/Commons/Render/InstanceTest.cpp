// What a frame sends to the GPU, and what it keeps there.
#include "Support/Pixels.h"

#include <koro/Actors/Sky.h>
#include <koro/Commons/Gl/Gl.h>
#include <koro/Commons/Gl/Streaming.h>
#include <koro/Commons/Render/Instance.h>
#include <koro/Modules/Particles/ParticleComponent.h>

#include <set>

using namespace koro;

namespace
{

std::vector<Handle<Actor>> SpawnSpecks(World& world, int count)
{
    const ModelRef model = Model::Create(Primitives::CreatePlane(0.5f));
    std::vector<Handle<Actor>> actors;
    for (int i = 0; i < count; ++i)
    {
        const Handle<Actor> actor = actors.emplace_back(world.Spawn<Actor>());
        actor->SetPosition(world.GetRandom().InBox({-60, 0, -20}, {60, 2, 100}));
        actor->AddComponent<MeshComponent>(model);
    }
    return actors;
}

void LetMeshesRest(Game& game)
{
    for (int step = 0; step < 30; ++step)
    {
        game.Step();
        game.GetWorld().PrepareFrame();
    }
}

/// Counts the calls of a GL function that GLEW has loaded, for as long as it lives.
template <auto& Function>
struct GlCallCounter
{
    GlCallCounter()
    {
        count = 0;
        real = std::exchange(Function, [](auto... arguments) {
            ++count;
            return real(arguments...);
        });
    }
    ~GlCallCounter() { Function = real; }

    static inline int count = 0;
    static inline std::remove_reference_t<decltype(Function)> real = nullptr;
};

}  // namespace

TEST_CASE("A resting actor costs a frame at most 4 bytes, and a moving one 36")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    const bool hasShadows = GENERATE(false, true);
    if (hasShadows) world.Spawn<Sky>();
    const Handle<Camera> camera = world.Spawn<Camera>(Vector3{0, 6, -25});
    constexpr int kCount = 10'000;
    const std::vector<Handle<Actor>> actors = SpawnSpecks(world, kCount);
    LetMeshesRest(game);
    game.Draw();

    camera->Translate({1, 0, 1});
    game.Draw();
    CHECK(game.GetFrameStats().meshes > kCount / 2);
    CHECK(game.GetFrameStats().uploadedBytes > kCount);
    CHECK(game.GetFrameStats().uploadedBytes <= kCount * (hasShadows ? 8 : 4));

    for (const Handle<Actor>& actor : actors) actor->Rotate({1, 2, 3}, Degrees(10));
    game.Draw();
    CHECK(game.GetFrameStats().uploadedBytes > kCount * 16);
    CHECK(game.GetFrameStats().uploadedBytes <= kCount * (hasShadows ? 48 : 36));
}

TEST_CASE("A crowd on the move looks as it does at rest")
{
    Game game(SmallGame(128, 128));
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    Random random(3);
    const TextureRef textures[] = {Texture::Create(Image(2, 2, Color::Cyan())),
                                   Texture::Create(Image(2, 2, Color::Yellow()))};
    for (int i = 0; i < 1100; ++i)
    {
        const float size = std::exp2(random.Float(-7, 7));
        const Handle<MeshComponent> mesh = SpawnMesh(world, Primitives::CreateCube(3 / size),
                                                     {.texture = textures[i % 2], .shading = Shading::Lambert});
        mesh->GetOwner().SetTransform({random.InBox({-60, -60, -50}, {60, 60, 50}), random.Rotation(),
                                       random.InBox({-2, 0.5f, 0.5f}, {2, 2, 2}) * size});
        mesh->GetOwner().SetRenderLayer(i % 16);
        mesh->SetTint(Color::FromHex(random.NextUint32()));
    }
    const Image moving = game.Screenshot();
    game.Draw();
    CHECK(game.GetFrameStats().uploadedBytes < 1100 * 40);
    LetMeshesRest(game);
    CHECK(CountCovered(moving) > 5000);
    CHECK(CountDifferences(moving, game.Screenshot(), 1) <= 60);
}

TEST_CASE("What a small instance cannot hold is not packed")
{
    const auto packs = [](Color tint) { return SmallLook{}.Pack({LinearTint::From(BrightColor::From(tint)), 0, 0}); };
    CHECK(packs(Color::White()));
    CHECK_FALSE(packs({2, 1, 1}));
    CHECK_FALSE(packs({1, 1, 1, 0.5f}));
    CHECK(SmallInstance::Holds({-2, 0.1f, 30}));
    CHECK_FALSE(SmallInstance::Holds({1, 0, 1}));
    CHECK_FALSE(SmallInstance::Holds({1, 1, -1e4f}));
}

TEST_CASE("Each instance is drawn once, however the draws' codes fall into threes")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const int count = GENERATE(15, 16, 17, 18, 3000);
    const MeshRef meshes[] = {Primitives::CreateCube(), Primitives::CreateCube(0.9f), Primitives::CreateCube(0.8f)};
    for (int i = 0; i < 3 + count + 17; ++i)
        SpawnMesh(world, meshes[(i >= 3) + (i >= 3 + count)], {.color = Color::Red(), .shading = Shading::Flat},
                  {float(i % 60) - 29.5f, std::floor(float(i) / 60) - 29.5f, 0});
    CHECK(CountCovered(game.Screenshot()) == count + 20);
    LetMeshesRest(game);
    CHECK(CountCovered(game.Screenshot()) == count + 20);
}

TEST_CASE("Resting meshes stay right while others come and go for long")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const MeshRef cube = Primitives::CreateCube(4);
    SpawnMesh(world, cube, {.color = Color::Red(), .shading = Shading::Flat});
    for (int round = 0; round < 12; ++round)
    {
        const std::vector<Handle<Actor>> visitors = SpawnSpecks(world, 900);
        const Handle<MeshComponent> last =
            SpawnMesh(world, cube, {.color = Color::Blue(), .shading = Shading::Flat}, {float(round), 20, 0});
        for (int step = 0; step < 5; ++step)
        {
            game.Step();
            world.PrepareFrame();
        }
        for (const Handle<Actor>& visitor : visitors) visitor->Destroy();
        game.Step();
        const Image picture = game.Screenshot();
        CHECK(CountPixels(picture, Color::Red()) == 16);
        CHECK(FindCovered(picture) == Rect{30, 10, float(round + 4), 24});
        last->GetOwner().Destroy();
    }
}

TEST_CASE("A steady frame makes no storage and links no program, even for the first particle")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    world.Spawn<Sky>();
    const Handle<Camera> camera = world.Spawn<Camera>(Vector3{0, 6, -25});
    const TextureRef screen = world.Spawn<Camera>(Vector3{5, 6, -25})->RenderToTexture(16, 16);
    const Handle<MeshComponent> mesh = SpawnMesh(world, Primitives::CreateCube(4), {.texture = screen});
    SpawnSpecks(world, 600);
    LetMeshesRest(game);
    const auto drawFrames = [&] {
        for (int frame = 0; frame < 4; ++frame)
        {
            camera->Rotate(Vector3::UnitY(), Degrees(0.1f));
            mesh->GetOwner().Rotate(Vector3::UnitY(), Degrees(1));
            game.RunFrame(1.0 / 60);
        }
    };
    drawFrames();

    const GlCallCounter<glBufferData> buffers;
    const GlCallCounter<glTexImage3D> arrays;
    const GlCallCounter<glLinkProgram> links;
    drawFrames();
    CHECK(buffers.count + arrays.count == 0);
    BurstParticles(world, {}, 10, {});
    drawFrames();
    CHECK(game.GetFrameStats().particles > 0);
    CHECK(buffers.count > 0);
    CHECK(links.count == 0);
}

TEST_CASE("A stream writes no buffer twice within three frames")
{
    Game game(SmallGame());
    game.Draw();
    StreamBuffer stream;
    std::set<GLuint> names;
    for (int frame = 0; frame < 9; ++frame)
    {
        for (int write = 0; write < 2; ++write)
        {
            stream.Upload(std::array{1, 2, 3});
            CHECK(names.insert(stream.Get().GetName()).second == (frame < 3));
        }
        game.Draw();
    }
}
