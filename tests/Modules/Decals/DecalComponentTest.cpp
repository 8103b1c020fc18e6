#include "Support/Pixels.h"

#include <koro/Actors/DirectionalLight.h>
#include <koro/Modules/Decals/DecalComponent.h>
#include <koro/Modules/Probing/Picking.h>

using namespace koro;

namespace
{

/// A white wall from -10 to 10, whose face is at z = -10. It is lit so that colours show as they are.
struct Gallery
{
    explicit Gallery(const GameConfig& config) : game(config)
    {
        SpawnPixelCamera(world);
        world.SetAmbientLight(Color::White(), 1);
        world.Spawn<DirectionalLight>(Vector3::UnitZ(), Color::White(), 0.0f);
    }

    Game game;
    World& world = game.GetWorld();
    Handle<Actor> wall = &SpawnMesh(world, Primitives::CreateCube(20))->GetOwner();
    TextureRef red = Texture::Create(Image(2, 2, Color::Red()));
};

}  // namespace

TEST_CASE("A decal ends at its wall's edge, moves and dies with it, and is not picked")
{
    GameConfig config = SmallGame();
    config.plain = GENERATE(false, true);
    Gallery gallery(config);
    const Handle<Actor> decal = SpawnDecal(*gallery.wall, {8, 0, -10}, {0, 0, -1}, gallery.red, 8);
    Image picture = gallery.game.Screenshot();
    CHECK(CountPixels(picture, Color::Red()) == 6 * 8);
    CHECK(CountCovered(picture) == 400);
    CHECK(gallery.world.Pick(Vector2{40, 32})->actor == gallery.wall);

    gallery.wall->Translate({-15, 0, 0});
    picture = gallery.game.Screenshot();
    CHECK(CountPixels(picture, Color::Red()) == 6 * 8);
    CHECK(picture.GetPixel(25, 32) == Color::Red().ToColor32());

    gallery.wall->Destroy();
    gallery.game.Step();
    CHECK_FALSE(decal);
    CHECK(CountCovered(gallery.game.Screenshot()) == 0);
}

TEST_CASE("A decal is upright and keeps its size on a stretched or mirrored wall, and the newest is on top")
{
    Gallery gallery(SmallGame());
    gallery.wall->SetScale({GENERATE(3.0f, -3.0f), 1, 0.1f});
    Image flag(2, 2, Color::Red());
    flag.SetPixel(0, 0, Color::Blue());
    SpawnDecal(*gallery.wall, {0, 0, -1}, {0, 0, -1}, Texture::Create(flag, {.filter = Filter::Nearest}), 8);
    Image picture = gallery.game.Screenshot();
    CHECK(CountPixels(picture, Color::Red()) == 48);
    CHECK(picture.GetPixel(29, 29) == Color::Blue().ToColor32());

    SpawnDecal(*gallery.wall, {0, 0, -1}, {0, 0, -1}, gallery.red, 14, Degrees(45));
    picture = gallery.game.Screenshot();
    CHECK(CountPixels(picture, Color::Blue()) == 0);
    CHECK(std::abs(CountPixels(picture, Color::Red()) - 196) <= 20);
}

TEST_CASE("A decal with no target paints what is there, and never hangs in the air")
{
    Gallery gallery(SmallGame());
    const Handle<Actor> projector = gallery.world.Spawn<Actor>();
    projector->SetPosition({0, 0, -10});
    const auto decal = projector->AddComponent<DecalComponent>(gallery.red, DecalConfig{.size = {4, 6}});
    const auto countRed = [&] {
        for (int step = 0; step < 30; ++step)
        {
            gallery.game.Step();
            gallery.world.PrepareFrame();
        }
        return CountPixels(gallery.game.Screenshot(), Color::Red());
    };
    CHECK(countRed() == 24);
    projector->Translate({10, 0, 0});
    CHECK(countRed() == 12);
    gallery.wall->Translate({-1, 0, 0});
    CHECK(countRed() == 6);
    gallery.wall->Destroy();
    CHECK(countRed() == 0);

    SpawnMesh(gallery.world, Primitives::CreateCube(20), {}, {10, 0, 0});
    decal->Refresh();
    CHECK(countRed() == 24);
    decal->Destroy();
    CHECK(CountPixels(gallery.game.Screenshot(), Color::Red()) == 0);
}

TEST_CASE("A bad decal is refused, and leaves no actor")
{
    World world;
    Actor& wall = *world.Spawn<Actor>();
    const TextureRef texture = Texture::Create(Image(1, 1));
    CHECK_THROWS_WITH(SpawnDecal(wall, {}, {0, 1, 0}, texture, 0), Says("size above 0"));
    CHECK_THROWS_WITH(SpawnDecal(wall, {}, {0, 1, 0}, nullptr, 1), Says("no texture"));
    CHECK_THROWS_WITH(SpawnDecal(wall, {}, {}, texture, 1), Says("normal"));
    CHECK(world.FindAll<Actor>().size() == 1);
}

TEST_CASE("A decal comes back with its wall, and with SetEnabled")
{
    Gallery gallery(SmallGame());
    const Handle<Actor> decal = SpawnDecal(*gallery.wall, {0, 0, -10}, {0, 0, -1}, gallery.red, 8);
    for (const bool isShown : {true, false, true})
    {
        gallery.wall->GetComponent<MeshComponent>()->SetVisible(isShown);
        for (int step = 0; step < 30; ++step)
        {
            gallery.game.Step();
            gallery.world.PrepareFrame();
        }
        CHECK(CountPixels(gallery.game.Screenshot(), Color::Red()) == (isShown ? 64 : 0));
    }
    for (const bool isShown : {false, true})
    {
        decal->GetComponent<DecalComponent>()->SetEnabled(isShown);
        CHECK(CountPixels(gallery.game.Screenshot(), Color::Red()) == (isShown ? 64 : 0));
    }
}

TEST_CASE("A decal stays on top of a wall that fades or is of glass")
{
    Gallery gallery(SmallGame());
    SpawnDecal(*gallery.wall, {0, 0, -10}, {0, 0, -1}, gallery.red, 8);
    if (GENERATE(false, true))
        gallery.wall->SetOpacity(0.98f);
    else
        gallery.wall->GetComponent<MeshComponent>()->SetMaterial({.color = Color::White().WithAlpha(0.8f)});
    CHECK(Near(gallery.game.Screenshot().GetPixel(32, 32), Color::Red(), 8));
}

TEST_CASE("Decals that lie still are drawn together, look as they did, and can each still change")
{
    Gallery gallery(SmallGame());
    const TextureRef blue = Texture::Create(Image(2, 2, Color::Blue()));
    std::vector<Handle<Actor>> reds;
    for (const float x : {-8.0f, -4.0f, 0.0f, 4.0f})
    {
        reds.push_back(SpawnDecal(*gallery.wall, {x, 6, -10}, {0, 0, -1}, gallery.red, 2));
        SpawnDecal(*gallery.wall, {x, -6, -10}, {0, 0, -1}, blue, 2);
    }
    reds[2]->SetScale({-1, 1, 1});
    // It lies over a blue one, and so cannot be drawn with the other reds.
    SpawnDecal(*gallery.wall, {4, -6, -10}, {0, 0, -1}, gallery.red, 2);
    const auto countRed = [&] { return CountPixels(gallery.game.Screenshot(), Color::Red()); };
    const auto settle = [&] {
        const int before = countRed();
        for (int step = 0; step < 60; ++step)
        {
            gallery.game.Step();
            gallery.world.PrepareFrame();
        }
        CHECK(countRed() == before);
        return before;
    };
    CHECK(settle() == 20);
    CHECK(gallery.game.GetFrameStats().drawCalls == 1 + 3);

    const int which = GENERATE(0, 1);  // the one that wears the merged mesh, and another
    Actor& changed = *reds[static_cast<std::size_t>(which)];
    SECTION("destroyed")
    {
        changed.Destroy();
    }
    SECTION("hidden")
    {
        changed.SetVisible(false);
    }
    SECTION("faded")
    {
        changed.SetOpacity(0.5f);
    }
    SECTION("moved")
    {
        changed.SetPosition({50, 0, -10}), changed.GetComponent<DecalComponent>()->Refresh();
    }
    SECTION("tinted")
    {
        changed.GetComponent<DecalComponent>()->SetTint(Color::Black());
    }
    SECTION("disabled")
    {
        changed.GetComponent<DecalComponent>()->SetEnabled(false);
    }
    CHECK(settle() == 16);
}
