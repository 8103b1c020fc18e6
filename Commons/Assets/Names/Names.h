// Messages about the names inside a model.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace koro
{

/// Levenshtein's distance: the fewest bytes to insert, remove or replace.
std::size_t CountEdits(std::string_view from, std::string_view to);

/// The names in quotes, with commas between and each one once. A very long list ends with how many more there are.
std::string ListNames(std::span<const std::string> names);

/// Throws an Error such as: The model "robot.glb" has no clip "Rnu". Its clips are "Idle", "Run".
[[noreturn]] void FailAsUnknownName(std::string_view model, std::string_view kind, std::string_view name,
                                    std::span<const std::string> known);

}  // namespace koro
