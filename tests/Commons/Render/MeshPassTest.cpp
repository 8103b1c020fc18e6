// What covers what, and what a mesh's texture looks like.
#include "Support/Pixels.h"

#include <koro/Modules/Dice/Saikoro.h>

using namespace koro;

namespace
{

Handle<MeshComponent> SpawnPane(World& world, Color color, Vector3 position)
{
    return SpawnMesh(world, Primitives::CreateCube(20), {.color = color, .shading = Shading::Flat}, position);
}

Handle<MeshComponent> SpawnPoster(World& world, const TextureRef& texture, float size, AlphaMode mode = {})
{
    return SpawnMesh(world, Primitives::CreateCube(size),
                     {.texture = texture, .shading = Shading::Unlit, .alphaMode = mode});
}

}  // namespace

TEST_CASE("The nearer mesh wins, and a hidden or destroyed one is gone at once")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const Handle<MeshComponent> nearest = SpawnPane(world, Color::Red(), {0, 0, -2});
    SpawnPane(world, Color::Blue(), {0, 0, 2});
    const Handle<MeshComponent> middle = SpawnPane(world, Color::Green(), {0, 0, 0});
    const Handle<Actor> group = world.Spawn<Actor>();
    middle->GetOwner().SetParent(group);
    const auto shows = [&](Color color) { return CountPixels(game.Screenshot(), color) == 400; };

    CHECK(shows(Color::Red()));
    nearest->SetVisible(false);
    CHECK(shows(Color::Green()));
    group->SetVisible(false);
    CHECK(shows(Color::Blue()));
    group->SetVisible(true);
    nearest->SetVisible(true);
    CHECK(shows(Color::Red()));
    nearest->Destroy();
    CHECK(shows(Color::Green()));
    group->Destroy();
    CHECK(shows(Color::Blue()));
}

TEST_CASE("The near and far planes cut where they are set, and what is out of view is not sent")
{
    Game game(SmallGame());
    const Handle<Camera> camera = SpawnPixelCamera(game.GetWorld());
    camera->SetPerspective(Degrees(60));
    SpawnPane(game.GetWorld(), Color::Red(), {0, 0, 10});  // its front is 100 m from the camera
    SpawnPane(game.GetWorld(), Color::Red(), {500, 0, 0});
    SpawnPane(game.GetWorld(), Color::Red(), {0, 0, -200});

    camera->SetClipPlanes(99, 101);
    CHECK(CountCovered(game.Screenshot()) > 0);
    CHECK(game.GetFrameStats().triangles == 12);
    camera->SetClipPlanes(101, 200);
    CHECK(CountCovered(game.Screenshot()) == 0);
    camera->SetClipPlanes(1, 99);
    CHECK(CountCovered(game.Screenshot()) == 0);
}

TEST_CASE("Translucent meshes blend back to front, from either side, and hide behind opaque ones")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    const Handle<Camera> camera = SpawnPixelCamera(world);
    SpawnPane(world, Color::Red().WithAlpha(0.5f), {0, 0, -30});
    SpawnPane(world, Color::White(), {0, 0, 30})->SetTint(Color::Blue().WithAlpha(0.5f));
    const Handle<MeshComponent> middle =
        SpawnMesh(world, Primitives::CreateSphere(10), {.color = {0, 1, 0, 0.5f}, .shading = Shading::Flat});
    CHECK(Near(game.Screenshot().GetPixel(32, 32), {128, 64, 32, 255}, 2));

    camera->SetPosition({0, 0, 100});
    camera->LookAt({});
    CHECK(Near(game.Screenshot().GetPixel(32, 32), {32, 64, 128, 255}, 2));
    middle->SetMaterial({.color = Color::Green(), .shading = Shading::Flat});
    CHECK(Near(game.Screenshot().GetPixel(32, 32), {0, 128, 128, 255}, 2));
}

TEST_CASE("A texture stands upright, and its alpha is ignored, cut out or blended")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    SpawnMesh(world, Primitives::CreateCube(64), {.color = Color::Blue(), .shading = Shading::Flat}, {0, 0, 100});
    Image image(2, 2, Color::Green());
    image.SetPixel(0, 0, {255, 0, 0, 102});
    image.SetPixel(1, 0, {255, 0, 0, 153});
    const TextureRef texture = Texture::Create(image, {.filter = Filter::Nearest});

    const auto check = [&](AlphaMode mode, Color32 topLeft, Color32 topRight) {
        const Handle<MeshComponent> poster = SpawnPoster(world, texture, 32, mode);
        const Image picture = game.Screenshot();
        CHECK(Near(picture.GetPixel(24, 24), topLeft, 2));
        CHECK(Near(picture.GetPixel(40, 24), topRight, 2));
        CHECK(CountPixels(picture, Color::Green()) == 512);
        poster->Destroy();
    };
    check(AlphaMode::Opaque, Color::Red(), Color::Red());
    check(AlphaMode::Cutout, Color::Blue(), Color::Red());
    check(AlphaMode::Blend, {102, 0, 153, 255}, {153, 0, 102, 255});
}

TEST_CASE("A fine pattern far away averages to grey, in linear light")
{
    Game game(SmallGame());
    SpawnPixelCamera(game.GetWorld());
    const int side = GENERATE(256, 320);  // Koro makes the mipmaps of the one, and the driver those of the other
    Image checker(side, side, Color::Black());
    for (int y = 0; y < side; ++y)
        for (int x = y % 2; x < side; x += 2) checker.SetPixel(x, y, Color::White());
    SpawnPoster(game.GetWorld(), Texture::Create(checker), 22);
    CHECK(CountPixels(game.Screenshot(), Color::FromLinear({0.5f, 0.5f, 0.5f, 1}), 3) == 22 * 22);
}

TEST_CASE("MSAA softens edges and keeps the area")
{
    GameConfig config = SmallGame();
    config.samples = GENERATE(1, 4, 1000);
    Game game(config);
    SpawnPixelCamera(game.GetWorld());
    SpawnPane(game.GetWorld(), Color::White(), {})->GetOwner().Rotate(Vector3::UnitZ(), Degrees(20));

    const Image picture = game.Screenshot();
    float area = 0;
    for (const Color32 pixel : picture.GetPixels()) area += pixel.ToColor().r;
    CHECK(Near(area, 400, 4));
    CHECK((CountCovered(picture) - CountPixels(picture, Color::White()) > 40) == (config.samples > 1));
}

TEST_CASE("Meshes with different textures share a draw call, and each follows its texture's changes")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    std::vector<TextureRef> textures;
    const auto check = [&] {
        const Image picture = game.Screenshot();
        for (const TextureRef& texture : textures)
            CHECK(CountPixels(picture, texture->GetImage().GetPixel(0, 0)) == 36);
    };
    for (int i = 0; i < 9; ++i)
    {
        textures.push_back(Texture::Create(Image(8, 8, Color::FromBytes(20 * i, 200, 0))));
        SpawnPoster(world, textures.back(), 6)->GetOwner().SetPosition({float(7 * i - 28), 0, 0});
        check();
    }
    CHECK(game.GetFrameStats().drawCalls == 1);

    textures[3]->SetImage(Image(8, 8, Color::Red()));
    check();
    textures[3]->SetImage(Image(5, 31, Color::Blue()));
    textures[0]->SetImage(Image(1, 1, Color::White()));
    check();
}

TEST_CASE("A mesh with more vertices than a short index can count draws whole")
{
    Game game(SmallGame());
    SpawnPixelCamera(game.GetWorld());
    static const MeshRef mesh = [] {
        MeshData data;
        for (int y = -80; y < 80; ++y)
            for (int x = -80; x < 80; ++x)
                for (const Vector3 corner : {Vector3{0, 0, 0}, Vector3{0, 2.1f, 0}, Vector3{2.1f, 0, 0}})
                    data.positions.push_back((corner + Vector3{float(x), float(y), 0}) / 2);
        return Mesh::Create(data);
    }();
    REQUIRE(mesh->vertices.size() > 0x10000);
    SpawnMesh(game.GetWorld(), mesh, {.shading = Shading::Flat});
    CHECK(CountCovered(game.Screenshot()) == 64 * 64);
}

TEST_CASE("10,000 spinning dice take one draw call, and can be tinted and removed one by one")
{
    Game game(SmallGame(100, 100));
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    std::vector<Handle<Saikoro>> dice;
    for (int row = 0; row < 100; ++row)
        for (int column = 0; column < 100; ++column)
        {
            dice.push_back(world.Spawn<Saikoro>(Shading::Flat));
            dice.back()->SetPosition({float(column) - 49.5f, 49.5f - float(row), 0});
            dice.back()->SetScale(0.55f);
            dice.back()->SetSpin(world.GetRandom().OnSphere(), Degrees(90));
        }
    dice[1234]->GetComponent<MeshComponent>()->SetTint(Color::Red());
    dice[77]->Destroy();
    game.Step();

    const Image picture = game.Screenshot();
    CHECK(game.GetFrameStats().drawCalls == 1);
    CHECK(game.GetFrameStats().meshes == 9999);
    CHECK(picture.GetPixel(77, 0) == Color32(Color::Black()));
    CHECK((picture.GetPixel(34, 12).r > 100 && picture.GetPixel(34, 12).g == 0));
    CHECK(CountCovered(picture) > 9000);
}

TEST_CASE("A detail level's outline stays within a pixel of the full mesh's")
{
    Game game(SmallGame(96, 96));
    World& world = game.GetWorld();
    const Handle<Camera> camera = SpawnPixelCamera(world);
    if (GENERATE(false, true)) camera->SetPerspective(Degrees(50));
    const MeshRef detailed = GENERATE(Primitives::CreateSphere(1, 96), Primitives::CreateCapsule(0.3f, 2, 64));
    const auto full = std::make_shared<Mesh>(*detailed);
    full->levels.resize(1);
    const ModelRef models[] = {Model::Create(detailed, {.shading = Shading::Flat}),
                               Model::Create(full, {.shading = Shading::Flat})};
    const Handle<MeshComponent> mesh = world.Spawn<Actor>()->AddComponent<MeshComponent>(models[0]);

    for (const float radius : {3.0f, 7.0f, 15.0f, 40.0f})
    {
        mesh->GetOwner().SetTransform({{}, world.GetRandom().Rotation(), Vector3{1, 1, 0.5f} * radius});
        mesh->SetModel(models[0]);
        const Image coarse = game.Screenshot();
        if (radius < 10) CHECK(game.GetFrameStats().triangles < detailed->levels[0].indexCount / 3 / 2);
        mesh->SetModel(models[1]);
        const Image fine = game.Screenshot();

        int strays = 0;
        for (int y = 1; y < 95; ++y)
            for (int x = 1; x < 95; ++x)
            {
                bool isNearby = false;
                for (int i = 0; i < 9 && !isNearby; ++i)
                    isNearby = fine.GetPixel(x + i % 3 - 1, y + i / 3 - 1) == coarse.GetPixel(x, y);
                strays += !isNearby;
            }
        CHECK(strays == 0);
    }
}
