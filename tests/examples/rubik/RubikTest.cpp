#include "../../../examples/rubik/Notation.h"
#include "../../../examples/rubik/Pictures.h"
#include "../../../examples/rubik/Puzzle.h"
#include "Support/Catch.h"
#include "Support/Commands.h"
#include "Support/GifReader.h"
#include "Support/LogCapture.h"

#include <koro/Actors/World.h>

#include <algorithm>

using namespace koro;
using namespace rubik;

namespace
{

Cube Turn(std::string_view moves, int size = 3)
{
    Cube cube(size);
    for (const Move& move : ParseMoves(moves, size)) cube.Apply(move);
    return cube;
}

/// The stickers as solvers list them: faces in the order U R F D L B, each row by row as on the unfolded cube.
std::string ListStickers(const Cube& cube)
{
    const std::array<Vector3, 6> downs{{{0, 0, -1}, {0, -1, 0}, {0, -1, 0}, {0, 0, 1}, {0, -1, 0}, {0, -1, 0}}};
    const auto size = static_cast<std::size_t>(cube.GetSize());
    const auto toIndex = [&](float offset) { return static_cast<std::size_t>(offset + static_cast<float>(size) / 2); };
    std::string stickers(6 * size * size, '?');
    for (const Cubie& cubie : cube.GetCubies())
    {
        for (std::size_t color = 0; color < 6; ++color)
        {
            if (!cube.IsOutside(cubie.home, kFaceNormals[color])) continue;
            const Vector3 normal = cubie.turn * kFaceNormals[color];
            const auto face =
                std::size_t(std::find(kFaceNormals.begin(), kFaceNormals.end(), normal) - kFaceNormals.begin());
            const std::size_t row = toIndex(Dot(cubie.GetPosition(), downs.at(face)));
            const std::size_t column = toIndex(Dot(cubie.GetPosition(), Cross(downs[face], normal)));
            stickers[(face * size + row) * size + column] = kFaceLetters[color];
        }
    }
    return stickers;
}

bool HasPixel(const Image& image, Color32 color)
{
    return std::find(image.GetPixels().begin(), image.GetPixels().end(), color) != image.GetPixels().end();
}

CommandResult RunRubik(const TempFolder& folder, const std::string& arguments)
{
    return RunInShell(folder, "\"" KORO_RUBIK_PATH "\" " + arguments);
}

}  // namespace

TEST_CASE("R, U and F turn as on a real cube")
{
    // R lifts the front's right column to the top, U brings the right's top row to the front, and F drops the top's
    // near row onto the right.
    CHECK(ListStickers(Turn("R")) == "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    CHECK(ListStickers(Turn("U")) == "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");
    CHECK(ListStickers(Turn("F")) == "UUUUUULLLURRURRURRFFFFFFFFFRRRDDDDDDLLDLLDLLDBBBBBBBBB");
    // The superflip turns every edge over in its place.
    CHECK(ListStickers(Turn("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2")) ==
          "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB");
}

TEST_CASE("Moves that mean the same do the same")
{
    struct Pair
    {
        const char* a;
        const char* b;
        int size;
    };
    for (const Pair& pair : std::initializer_list<Pair>{{"x", "R M' L'", 3},
                                                        {"y", "U E' D'", 3},
                                                        {"z", "F S B'", 3},
                                                        {"r", "Rw", 3},
                                                        {"Rw", "L x", 3},
                                                        {"R2 U3 F2' B'2", "RRU'FFBB", 3},
                                                        {"\uFEFFR\u2019\u00A0U\u2032\r\n", "R' U'", 3},
                                                        {"(R U)2 (F (D)2)'", "R U R U D2 F'", 3},
                                                        {"3Rw", "R 2R 3R", 5},
                                                        {"M", "3L", 5},
                                                        {"m", "2-4Lw", 5},
                                                        {"M", "2L 2R'", 4},
                                                        {"10Dw2", "D2 2-10D2", 12}})
    {
        INFO(pair.a);
        CHECK(ListStickers(Turn(pair.a, pair.size)) == ListStickers(Turn(pair.b, pair.size)));
        CHECK(ListStickers(Turn(pair.a, pair.size)) != ListStickers(Cube(pair.size)));
    }
    CHECK(Turn("(R U)105").IsSolved());
    CHECK_FALSE(Turn("(R U)35").IsSolved());
    CHECK(Turn("x y2 (R U R' U')6", 4).IsSolved());
}

TEST_CASE("A bad move is named with its position")
{
    CHECK_THROWS_WITH(Turn("R\u2019 U Q2 F"), Says("move 3") && Says("\"Q2\"") && Says("character 6"));
    CHECK_THROWS_WITH(Turn("R 4Rw"), Says("\"4Rw\"") && Says("1 to 3"));
    CHECK_THROWS_WITH(Turn("M", 2), Says("no slices"));
    CHECK_THROWS_WITH(Turn("R (U"), Says("never closed") && Says("character 3"));
    CHECK_THROWS_WITH(Turn("((R)999)99999999999"), Says("10000 moves"));
    for (const char* text : {"R)", "0R", "R0", "2x", "3-2Rw", "2-R", "2", "R''", "Mw", "R23Rw", "右"})
        CHECK_THROWS_WITH(Turn(text), Says("Cannot read move"));
    CHECK_THROWS_WITH(Cube(0), Says("1 to 33"));
    CHECK_THROWS_WITH(ParsePalette("FFFFFF,000000"), Says("2 colours"));
}

TEST_CASE("The pictured cube is white on top, green on the left and red on the right, and grey inside")
{
    const TempFolder folder;
    const Palette palette;
    const auto draw = [&](std::string_view moves, float stop) {
        SavePicture(folder / "a.png", Cube(3), ParseMoves(moves, 3), {.background = Color::Black(), .stop = stop});
        return Image::Load(folder / "a.png");
    };
    const Image solved = draw("", 0);
    CHECK(solved.GetPixel(150, 65) == Color32(Color::White()));
    CHECK(solved.GetPixel(108, 180) == Color32(palette.faces[2]));
    CHECK(solved.GetPixel(222, 170) == Color32(palette.faces[1]));
    CHECK(draw("U", 1).GetPixel(108, 128) == Color32(palette.faces[1]));
    CHECK(draw("U", 0.5f).GetPixel(180, 169) == Color32(palette.inside));
}

TEST_CASE("The cube is played from the keyboard")
{
    World world;
    const Handle<Puzzle> puzzle = world.Spawn<Puzzle>(Cube(4), Palette{}, ParseMoves("F", 4));
    const auto type = [&](std::initializer_list<Key> keys) {
        for (const Key key : keys) world.GetInput().Press(key);
        world.Step();
        for (const Key key : keys) world.GetInput().Release(key);
        do world.Step();
        while (puzzle->IsTurning());
    };
    const LogCapture log;
    world.GetInput().Press(Key::LeftShift);
    world.Step();
    world.GetInput().Release(Key::LeftShift);
    type({Key::R});
    type({Key::Digit3});
    type({Key::W, Key::U});
    type({Key::Digit9, Key::L});
    CHECK(log.Count("9L") == 1);
    CHECK(ListStickers(puzzle->GetCube()) == ListStickers(Turn("F R' 3Uw", 4)));
    CHECK_THAT(world.GetScreen().GetTitle(), Says("mixed"));
    type({Key::Backspace});
    CHECK_THAT(world.GetScreen().GetTitle(), Says("solved"));
    type({Key::Space});
    CHECK_FALSE(puzzle->GetCube().IsSolved());
}

TEST_CASE("The rubik command writes a film in the given palette")
{
    const TempFolder folder;
    const std::string out = " --out \"" + folder / "cube.GIF" + '"';
    REQUIRE(RunRubik(folder, "\"R U R' U2\" --cube 2 --size 90x60 --palette "
                             "110000,220000,330000,440000,550000,660000,000077" +
                                 out)
                .succeeded);
    const std::vector<GifFrame> frames = ReadGif(folder / "cube.GIF");
    REQUIRE(frames.size() == 40);
    CHECK(frames[0].image.GetWidth() == 90);
    CHECK(HasPixel(frames[0].image, Color::FromHex(0x330000)));
    CHECK_FALSE(HasPixel(frames[0].image, Color::FromHex(0x000077)));
    CHECK(HasPixel(frames[5].image, Color::FromHex(0x000077)));

    REQUIRE(RunRubik(folder, "R --frames 7 --size 20x20" + out).succeeded);
    const CommandResult bad = RunRubik(folder, "\"R Q\"" + out);
    CHECK_FALSE(bad.succeeded);
    CHECK_THAT(bad.output, Says("\"Q\""));
    CHECK(ReadGif(folder / "cube.GIF").size() == 7);
}
