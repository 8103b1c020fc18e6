// What `koro new` and `koro package` both know of a game's folder and of the Koro that they belong to.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace koro
{

/// The folder that holds this command's bin/, whether Koro is installed or only built.
std::filesystem::path GetKoroPrefix();

/// `folder` as an absolute path with no slash at its end. Throws if CMake could not build there.
std::filesystem::path GetProjectFolder(const std::string& folder);

void ReplaceAll(std::string& text, std::string_view mark, const std::string& value);

/// As one word for a shell, for the commands that Koro suggests.
std::string QuoteForShell(std::string word);

}  // namespace koro
