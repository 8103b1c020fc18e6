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
    /// For a string that names a file from the working directory, as a shell completes it. What the player gives is
    /// made absolute, so that Assets loads that file. The default is left as it is.
    bool isPath = false;
};

}  // namespace koro
