#include "Support/Pixels.h"

using namespace koro;

TEST_CASE("A flat colour reads back as given")
{
    Game game(SmallGame());
    SpawnPixelCamera(game.GetWorld());
    const Color color = Color::FromHex(0x3A7FC2);
    SpawnMesh(game.GetWorld(), Primitives::CreateCube(10), {.color = color, .shading = Shading::Flat}, {5, 10, 0});

    const Image picture = game.Screenshot();
    CHECK(CountPixels(picture, color, 0) == 100);
    CHECK(FindCovered(picture) == Rect{32, 17, 10, 10});
}
