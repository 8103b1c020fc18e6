// Plays the game by pressing its keys. It needs no window and no sound card, and gives the same result on every run.
#include "../Level.h"
#include "../Player.h"

#include <koro/Koro.h>

#include <cstdio>

using namespace koro;

namespace
{

void Expect(bool isTrue, const char* what)
{
    if (!isTrue) throw Error(std::string("Expected that ") + what);
}

/// There are 60 steps in a second.
void Hold(Game& game, Key key, int steps)
{
    game.GetWorld().GetInput().Press(key);
    for (int i = 0; i < steps; ++i) game.Step();
    game.GetWorld().GetInput().Release(key);
    game.Step();
}

void PlayOneRound()
{
    Game game({.headless = true});
    World& world = game.GetWorld();
    StartLevel(world);
    const auto score = [&] { return world.Find<Level>()->GetScore(); };

    Hold(game, Key::D, 120);
    Expect(score() == 1, "rolling to the right collects one coin");
    Expect(world.Find<Player>()->GetPosition().x < Level::kFloorSize / 2, "the die stays on the floor");

    Hold(game, Key::A, 30);
    Hold(game, Key::W, 35);
    Expect(score() == 1, "a high coin is out of reach from the floor");
    Hold(game, Key::Space, 60);
    Expect(score() == 2, "a jump collects it");

    Hold(game, Key::R, 1);
    Expect(score() == 0 && world.FindAll<Coin>().size() == Level::kCoins, "a restart brings the coins back");
}

}  // namespace

int main()
{
    try
    {
        PlayOneRound();
        std::puts("Passed.");
        return 0;
    }
    catch (const std::exception& error)
    {
        std::puts(error.what());
        return 1;
    }
}
