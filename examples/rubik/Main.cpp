// A puzzle cube to play in a window, or to draw with no window at all:
//
//     rubik --cube 4
//     rubik "R U R' U2" --out cube.gif
#include "Notation.h"
#include "Pictures.h"
#include "Puzzle.h"

#include <koro/Koro.h>

using namespace koro;
using namespace rubik;

int main(int argc, char** argv)
{
    std::string notation, setUp, out, palette, background;
    int size = 3;
    PictureOptions options;
    GameConfig config{.title = "Rubik", .width = 800, .height = 720};
    config.options = {
        {"MOVES", "In standard notation, such as \"R U R' U2\"", &notation},
        {"--out", "Write a .gif of the moves, or an .svg or .png of their result, and open no window", &out},
        {"--cube", "How many layers the cube has", &size},
        {"--from", "Moves that are made before the start", &setUp},
        {"--stop", "With --out, end after this many moves: 1.5 is half way through the second", &options.stop},
        {"--palette", "RRGGBB for U,R,F,D,L,B, and perhaps for the inside", &palette},
        {"--background", "RRGGBB, or transparent", &background}};

    Cube cube(size);
    std::vector<Move> moves;
    config.onFlags = [&](const RunFlags& flags) {
        cube = Cube(size);
        for (const Move& move : ParseMoves(setUp, size)) cube.Apply(move);
        moves = ParseMoves(notation, size);
        if (!palette.empty()) options.palette = ParsePalette(palette);
        if (!background.empty()) options.background = Color::Parse(background);
        if (out.empty()) return true;

        if (flags.width > 0) options.width = flags.width;
        if (flags.height > 0) options.height = flags.height;
        if (flags.frames > 0) options.frames = flags.frames;
        SavePicture(out, cube, moves, options);
        return false;
    };

    return Game::Run(argc, argv, config, [&](World& world) {
        world.SetClearColor(background.empty() ? Color::FromHex(0x20242C) : options.background);
        const Handle<Camera> camera = world.Spawn<Camera>(GetEye(cube) * 1.15f);
        camera->SetPerspective(kFieldOfView);
        camera->SetClipPlanes(1, 1000);
        const Handle<OrbitComponent> orbit = camera->AddComponent<OrbitComponent>();
        orbit->SetDistanceLimits(orbit->GetDistance() / 2, orbit->GetDistance() * 3);
        world.Spawn<DirectionalLight>()->SetParent(camera);
        world.Spawn<Puzzle>(cube, options.palette, moves);
    });
}
