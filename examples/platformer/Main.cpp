// Sky Hop: run, jump and glide over floating islands to the red gate. README.md has the rules.
#include "Session.h"

int main(int argc, char** argv)
{
    std::string character = platformer::kOwnCharacter;
    const koro::GameConfig config{
        .title = "Sky Hop",
        .options = {{.name = "--character", .help = "A model to play as", .value = &character, .isPath = true}}};
    return koro::Game::Run(argc, argv, config, [&](koro::World& world) {
        world.Spawn<platformer::Session>(character, platformer::Phase::Title);
    });
}
