// Yacht: five dice, three rolls a turn and twelve rows to fill, against the computer. See README.md.
#include "Menus.h"

int main(int argc, char** argv)
{
    return koro::Game::Run(argc, argv, {.title = "Yacht"}, yacht::Start);
}
