#include <koro/Actors/Fog.h>
#include <koro/Actors/Sky.h>
#include <koro/Modules/Particles/BillboardComponent.h>
#include <koro/Modules/Particles/ParticleComponent.h>

#include "Support/Catch.h"
#include "Support/Pixels.h"

using namespace koro;

namespace
{

Handle<BillboardComponent> SpawnBillboard(World& world, const Image& image, Vector3 position, float side)
{
    const Handle<Actor> actor = world.Spawn<Actor>();
    actor->SetPosition(position);
    actor->SetScale(side);
    return actor->AddComponent<BillboardComponent>(Texture::Create(image, {.filter = Filter::Nearest}));
}

}  // namespace

TEST_CASE("A billboard faces each camera, and an upright one stays upright")
{
    Game game(SmallGame(128, 64));
    World& world = game.GetWorld();
    SpawnPixelCamera(world)->SetViewport({0, 0, 0.5f, 1});
    const Handle<Camera> above = world.Spawn<Camera>(Vector3{50, 86.6025f, 0});  // 60 degrees up, from the side
    above->LookAt({});
    above->SetOrthographic(64);
    above->SetViewport({0.5f, 0, 0.5f, 1});
    const Handle<BillboardComponent> billboard = SpawnBillboard(world, Image(4, 8, Color::Red()), {}, 20);
    billboard->GetOwner().Rotate({1, 2, 3}, Degrees(50));
    CHECK(CountPixels(game.Screenshot(), Color::Red()) == 2 * 10 * 20);
    CHECK(game.GetFrameStats().billboards == 2);

    billboard->SetFacing(Facing::Upright);
    CHECK(CountPixels(game.Screenshot(), Color::Red()) == 10 * 20 + 10 * 10);
}

TEST_CASE("A billboard shows its part of a texture by its size, pivot, flip and roll")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    Image image(4, 2, Color::Black());
    image.SetPixel(2, 0, Color::Green());
    const Handle<BillboardComponent> billboard = SpawnBillboard(world, image, {}, 1);
    billboard->SetSourceRect({2, 0, 2, 2});
    billboard->SetSize({16, 8});
    CHECK(FindCovered(game.Screenshot()) == Rect{24, 28, 8, 4});
    billboard->SetPivot({0.5f, 1});
    CHECK(FindCovered(game.Screenshot()) == Rect{24, 24, 8, 4});
    billboard->GetOwner().SetScale({-1, 1, 1});
    CHECK(FindCovered(game.Screenshot()) == Rect{32, 24, 8, 4});
    billboard->SetRoll(Degrees(90));
    CHECK(FindCovered(game.Screenshot()) == Rect{24, 24, 4, 8});
    billboard->Destroy();
    CHECK(CountCovered(game.Screenshot()) == 0);
}

TEST_CASE("Billboards and translucent meshes blend in order of depth, behind what is opaque")
{
    Game game(SmallGame(16, 16));
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const MeshRef cube = Primitives::CreateCube(4);
    Random random(5);
    for (int round = 0; round < 8; ++round)
    {
        world.ReplaceScene([](World& fresh) { SpawnPixelCamera(fresh); });
        SpawnBillboard(world, Image(2, 2, Color::White()), {0, 0, 70}, 4);
        SpawnMesh(world, cube, {.color = Color::Black(), .shading = Shading::Flat}, {0, 0, 60});
        Color expected = Color::Black();
        for (int z = 50; z > -30; z -= 10)
        {
            const Color color{random.Float(), random.Float(), random.Float(), 0.25f};
            const bool adds = random.Chance(0.2f);
            if (random.Chance(0.5f))
                SpawnMesh(world, cube,
                          {.color = color,
                           .shading = Shading::Flat,
                           .alphaMode = adds ? AlphaMode::Additive : AlphaMode::Blend},
                          {0, 0, float(z)});
            else
                SpawnBillboard(world, Image(2, 2, color), {0, 0, float(z)}, 4)->SetAdditive(adds);
            const auto mix = [&](float under, float over) { return Min(under * (adds ? 1 : 0.75f) + over / 4, 1.0f); };
            expected = {mix(expected.r, color.r), mix(expected.g, color.g), mix(expected.b, color.b)};
        }
        CHECK(CountPixels(game.Screenshot(), expected, 4) == 16);
    }
}

TEST_CASE("Fog fades billboards and particles just as it does meshes")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const Color color{0.8f, 0.4f, 0.2f, 0.8f};
    const bool adds = GENERATE(false, true);
    SpawnMesh(world, Primitives::CreateCube(8),
              {.color = color, .shading = Shading::Flat, .alphaMode = adds ? AlphaMode::Additive : AlphaMode::Blend},
              {-16, 0, 4});
    SpawnBillboard(world, Image(2, 2, color), {}, 8)->SetAdditive(adds);
    BurstParticles(
        world, {16, 0, 0}, 1,
        {.size = 8, .color = color, .texture = Texture::Create(Image(2, 2, Color::White())), .additive = adds});

    Color32 before{};
    const auto checkAlike = [&] {
        const Image picture = game.Screenshot();
        const Color32 mesh = picture.GetPixel(16, 32);
        CHECK(Near(picture.GetPixel(32, 32), mesh, 3));
        CHECK(Near(picture.GetPixel(48, 32), mesh, 3));
        CHECK(std::exchange(before, mesh) != mesh);
    };
    checkAlike();
    const Handle<Fog> fog = world.Spawn<Fog>(180.0f, Color::Blue());
    checkAlike();
    fog->Destroy();
    world.Spawn<Fog>(180.0f);
    world.Spawn<Sky>(SkyStyle{.sunIntensity = 0});
    checkAlike();
}

TEST_CASE("Billboards of many textures are one draw call, and those out of view are left out")
{
    Game game(SmallGame());
    SpawnPixelCamera(game.GetWorld());
    for (int i = 0; i < 50; ++i)
        SpawnBillboard(game.GetWorld(), Image(3, 3, Color::Red()), {float(4 * i - 31), 0, float(i % 7)}, 2);
    CHECK(CountPixels(game.Screenshot(), Color::Red()) == 16 * 4);
    CHECK(game.GetFrameStats().drawCalls == 1);
    CHECK(game.GetFrameStats().billboards <= 17);
}

TEST_CASE("Billboards are sorted afresh when a few change places, and when all do")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    const Handle<Camera> camera = SpawnPixelCamera(world);
    const Image white(1, 1, Color::White());
    std::vector<Handle<BillboardComponent>> row;
    row.reserve(40);
    for (int i = 0; i < 40; ++i) row.push_back(SpawnBillboard(world, white, {0, 0, float(i)}, 8));
    row[0]->SetTint(Color::Red());
    row[1]->SetTint(Color::Green());
    row.back()->SetTint(Color::Blue());
    CHECK(CountPixels(game.Screenshot(), Color::Red()) == 64);

    row[0]->GetOwner().SetPosition({0, 0, 1});  // a tie goes to the newer
    CHECK(CountPixels(game.Screenshot(), Color::Green()) == 64);
    camera->SetPosition({0, 0, 100});
    camera->LookAt({});
    CHECK(CountPixels(game.Screenshot(), Color::Blue()) == 64);
}
