#include "Level.h"

#include <koro/Koro.h>

int main(int argc, char** argv)
{
    return koro::Game::Run(argc, argv, {.title = "@TITLE@"}, StartLevel);
}
