#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <string>

namespace koro
{

/// An array with each float's own digits: 0.1, and not the 0.10000000149 that it is as a double.
inline nlohmann::ordered_json ToJsonArray(std::initializer_list<float> numbers)
{
    auto array = nlohmann::ordered_json::array();
    for (const float number : numbers) array.push_back(std::strtod(fmt::format("{}", number + 0.0f).c_str(), nullptr));
    return array;
}

}  // namespace koro
