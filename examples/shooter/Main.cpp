// Shooter: five waves and a boss, among thousands of bullets. See README.md.
#include "Menus.h"

int main(int argc, char** argv)
{
    return koro::Game::Run(argc, argv, {.title = "Starwell"}, shooter::Start);
}
