// A command-line flag of a game's own, beside the ones that every game takes.
//
//     int count = 100;
//     Game::Run(argc, argv, {.options = {{"--count", "How many dice", &count}}}, ...);
#pragma once

#include <string>
#include <variant>

namespace koro
{

struct CommandOption
{
    /// "--name" for a flag, or a bare word for an argument given by position.
    std::string name;
    std::string help;
    /// Where the value goes, before the setup function runs. A bool's flag takes no value.
    std::variant<bool*, int*, float*, std::string*> value;
};

}  // namespace koro
