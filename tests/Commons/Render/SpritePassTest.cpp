#include "Support/Pixels.h"
#include "Support/Scripted.h"

#include <koro/Components/SpriteComponent.h>

using namespace koro;

namespace
{

TextureRef MakeSwatch(Color32 color, int width = 8, int height = 8)
{
    return Texture::Create(Image(width, height, color));
}

Handle<SpriteComponent> SpawnPicture(Game& game, const TextureRef& texture, Vector3 position = {}, int drawOrder = 100)
{
    game.GetWorld().SetClearColor(Color::Black());
    const Handle<Actor> actor = game.GetWorld().Spawn<Actor>();
    actor->SetPosition(position);
    return actor->AddComponent<SpriteComponent>(texture, drawOrder);
}

/// Red on the left and green on the right.
Image MakeTwoFrames(int side)
{
    Image sheet(2 * side, side, Color::Red());
    for (int i = 0; i < side * side; ++i) sheet.SetPixel(side + i % side, i / side, Color::Green());
    return sheet;
}

}  // namespace

TEST_CASE("A sprite shows its texels exactly, upright, and flips with a negative scale")
{
    Game game(SmallGame(10, 6));
    Random random(1);
    Image image(10, 6), flipped(10, 6);
    for (int i = 0; i < 60; ++i)
    {
        const Color color = Color::FromHex(random.NextUint32());
        image.SetPixel(i % 10, i / 10, color);
        flipped.SetPixel(9 - i % 10, i / 10, color);
    }
    Actor& owner = SpawnPicture(game, Texture::Create(image), {0, 0, -5000})->GetOwner();
    CHECK(CountDifferences(game.Screenshot(), image) == 0);
    owner.SetScale({-1, 1, 1});
    CHECK(CountDifferences(game.Screenshot(), flipped) == 0);
}

TEST_CASE("Sprites cover meshes and each other by draw order, then by age, and blend by alpha and tint")
{
    Game game(SmallGame());
    SpawnPixelCamera(game.GetWorld());
    const auto red = SpawnPicture(game, MakeSwatch(Color::Red()), {}, 5);
    const auto green = SpawnPicture(game, MakeSwatch(Color::Green(), 600, 8), {}, -5);  // too large for the atlas
    const auto white = SpawnPicture(game, MakeSwatch({255, 255, 255, 128}), {}, -5);
    SpawnMesh(game.GetWorld(), Primitives::CreateCube(9), {.color = Color::Blue(), .shading = Shading::Flat},
              {0, 0, -90});
    const auto middle = [&] { return game.Screenshot().GetPixel(32, 32); };

    CHECK(Near(middle(), Color::Red(), 0));
    red->SetDrawOrder(-6);
    CHECK(Near(middle(), {128, 255, 128, 255}, 1));
    white->SetTint({1, 0, 0, 0.5f});
    CHECK(Near(middle(), {64, 191, 0, 255}, 1));
    white->Destroy();
    green->SetVisible(false);
    CHECK(Near(middle(), Color::Red(), 0));
    red->GetOwner().SetVisible(false);
    CHECK(Near(middle(), Color::Blue(), 0));
}

TEST_CASE("Pivot, size, turn and anchor place a sprite, and ContainsPixel agrees with the picture")
{
    Game game(SmallGame(64, 48));
    const Handle<SpriteComponent> sprite = SpawnPicture(game, MakeSwatch(Color::White(), 8, 4), {10, 6, 0});
    const auto checkCovers = [&](Rect expected) {
        const Image picture = game.Screenshot();
        CHECK(FindCovered(picture) == expected);
        int disagreements = 0;
        for (int y = 0; y < 48; ++y)
            for (int x = 0; x < 64; ++x)
                disagreements +=
                    sprite->ContainsPixel({float(x) + 0.5f, float(y) + 0.5f}) != (picture.GetPixel(x, y).r > 0);
        CHECK(disagreements == 0);
    };
    checkCovers({38, 16, 8, 4});
    sprite->SetPivot({0, 0});
    sprite->SetSize({10, 6});
    checkCovers({42, 18, 10, 6});
    sprite->GetOwner().Rotate(Vector3::UnitZ(), Degrees(90));  // takes +X to +Y
    checkCovers({42, 8, 6, 10});

    sprite->GetOwner().SetTransform({});
    for (const auto& [anchor, pivot] : {std::pair{Anchor::TopLeft, Vector2{0, 0}},
                                        {Anchor::Top, {0.5f, 0}},
                                        {Anchor::Left, {0, 0.5f}},
                                        {Anchor::BottomRight, {1, 1}}})
    {
        sprite->SetAnchor(anchor);
        sprite->SetPivot(pivot);
        checkCovers({54 * pivot.x, 42 * pivot.y, 10, 6});
    }
}

TEST_CASE("Nearest keeps texels square and linear blends them")
{
    Game game(SmallGame());
    const auto sprite = SpawnPicture(game, Texture::Create(MakeTwoFrames(1), {.filter = Filter::Nearest}));
    sprite->SetSize({64, 64});
    CHECK(CountPixels(game.Screenshot(), Color::Red()) == 64 * 32);
    sprite->SetFilter(Filter::Linear);
    CHECK(Near(game.Screenshot().GetPixel(32, 32), {124, 131, 0, 255}, 2));
}

TEST_CASE("No colour bleeds in from the next frame of a sheet")
{
    Game game(SmallGame());
    const int side = GENERATE(21, 27, 48, 301, 512);  // the last two stay out of the atlas
    SpawnPicture(game, MakeSwatch(Color::Blue(), 37, 23), {1000, 0, 0});
    const Handle<SpriteComponent> sprite = SpawnPicture(game, Texture::Create(MakeTwoFrames(side)), {0.3f, 0.6f, 0});
    SpawnPicture(game, MakeSwatch(Color::Blue(), 19, 20), {1000, 0, 0});
    sprite->SetSourceRect({float(side), 0, float(side), float(side)});
    for (const float size : {57.0f, 21.0f, 19.0f, 13.0f, 7.0f, 3.0f})
    {
        CAPTURE(side, size);
        sprite->SetSize({size, size});
        const Image picture = game.Screenshot();
        CHECK(CountPixels(picture, Color::Green()) == static_cast<int>(size * size));
        CHECK(CountCovered(picture) == static_cast<int>(size * size));
    }
}

TEST_CASE("The colour of invisible texels does not fringe a sprite")
{
    Game game(SmallGame());
    Image image = MakeTwoFrames(1);
    image.SetPixel(0, 0, {255, 0, 0, 0});
    SpawnPicture(game, Texture::Create(image))->SetSize({64, 64});
    CHECK(Near(game.Screenshot().GetPixel(32, 32), {0, 131, 0, 255}, 2));
}

TEST_CASE("A sprite follows its texture's changes, and is cropped if that shrinks")
{
    Game game(SmallGame());
    const TextureRef sheet = Texture::Create(MakeTwoFrames(16));
    const Handle<SpriteComponent> sprite = SpawnPicture(game, sheet);
    CHECK_THROWS_WITH(sprite->SetSourceRect({20, 0, 16, 16}), Says("outside") && Says("32 x 16"));
    sprite->SetSourceRect({16, 0, 16, 16});
    if (GENERATE(false, true)) CHECK(CountPixels(game.Screenshot(), Color::Green()) == 256);

    sheet->SetImage(Image(20, 6, Color::Blue()));
    CHECK(sprite->GetSourceRect() == Rect{16, 0, 4, 6});
    CHECK(CountPixels(game.Screenshot(), Color::Blue()) == 24);
    CHECK(CountCovered(game.Screenshot()) == 24);
    sheet->SetImage(Image(8, 8, Color::Blue()));
    CHECK(CountCovered(game.Screenshot()) == 0);
    sheet->SetImage(MakeTwoFrames(16));
    CHECK(CountPixels(game.Screenshot(), Color::Green()) == 256);
}

TEST_CASE("Sprites of ever new textures keep their pictures and one draw call as the atlas grows and repacks")
{
    Game game(SmallGame());
    Random random(7);
    std::vector<Handle<SpriteComponent>> tiles(64);
    Image expected(64, 64, Color::Black());
    for (int frame = 0; frame < 60; ++frame)
    {
        for (int change = 0; change < 6; ++change)
        {
            const int place = random.Int(0, 63), x = place % 8 * 8, y = place / 8 * 8;
            const Color color = Color::FromHex(random.NextUint32());
            const int width = random.Int(1, 70), height = random.Int(1, 70);
            Handle<SpriteComponent>& tile = tiles[static_cast<std::size_t>(place)];
            if (tile) tile->GetOwner().Destroy();
            tile = SpawnPicture(game, MakeSwatch(color, width, height), {float(x - 28), float(28 - y), 0});
            tile->SetSize({8, 8});
            for (int i = 0; i < 64; ++i) expected.SetPixel(x + i % 8, y + i / 8, color);
        }
        game.Step();
        CAPTURE(frame);
        REQUIRE(CountDifferences(game.Screenshot(), expected, 1) == 0);
        REQUIRE(game.GetFrameStats().drawCalls == 1);
    }
}
