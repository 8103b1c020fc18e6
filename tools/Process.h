// Starts other programs, with a list of arguments and never through a shell.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace koro
{

struct Process
{
    /// The first is the program, which is looked for on the PATH.
    std::vector<std::string> arguments;
    /// Its working directory, if not this program's.
    std::filesystem::path folder{};
    /// Changes to the environment. A variable with no value is removed.
    std::map<std::string, std::optional<std::string>> variables{};
    /// Drops its standard output. Its errors always show.
    bool isQuiet = false;
    /// It is killed after this many seconds, unless this is 0.
    int seconds = 0;

    /// Waits for it. Unless it ends with 0, throws an Error that opens with `failure`.
    void Run(const std::string& failure) const;
};

/// Waits until no other program holds the lock on `file`, and holds it until this program ends.
void LockUntilExit(const std::filesystem::path& file);

/// Waits until the file is on the disk.
void FlushToDisk(const std::filesystem::path& file);

}  // namespace koro
