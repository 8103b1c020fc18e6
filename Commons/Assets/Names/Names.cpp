#include <koro/Assets/Names/Names.h>
#include <koro/Core/Error.h>

#include <fmt/core.h>

#include <unordered_set>

namespace koro
{

std::string ListNames(std::span<const std::string> names)
{
    constexpr std::size_t kMostListed = 200;
    std::unordered_set<std::string_view> seen;
    std::string list;
    for (const std::string& name : names)
    {
        if (!seen.insert(name).second || seen.size() > kMostListed) continue;
        list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", name);
    }
    return seen.size() > kMostListed ? fmt::format("{} and {} more", list, seen.size() - kMostListed) : list;
}

void FailAsUnknownName(std::string_view model, std::string_view kind, std::string_view name,
                       std::span<const std::string> known)
{
    const std::string others = known.empty() ? fmt::format("It has no {}s at all", kind)
                                             : fmt::format("Its {}s are {}", kind, ListNames(known));
    throw Error(fmt::format("The model \"{}\" has no {} \"{}\". {}.", model, kind, name, others));
}

}  // namespace koro
