#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

/// A TrueType file in which each of `letters`, which must be sorted, is a square half an em wide that stands on the
/// baseline, and advances by so many thousandths of an em.
inline std::string MakeSquareFont(std::u32string_view letters, int advance = 1000)
{
    const auto words = [](std::initializer_list<std::int64_t> values) {
        std::string bytes;
        for (const std::int64_t value : values) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
        return bytes;
    };
    const std::int64_t count = std::ssize(letters);
    std::string cmap = words({0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count});
    for (const char32_t code : letters) cmap += words({code >> 16, code, code >> 16, code, 0, 1});
    const std::pair<const char*, std::string> tables[] = {
        {"cmap", cmap},
        {"glyf", words({1, 0, 0, 500, 500, 3, 0, 0x101, 0x101, 0, 0, 500, 0, 0, 500, 0, -500, 0})},
        {"head",
         words({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 500, 500, 0, 8, 2, 0, 0, 0})},
        {"hhea", words({1, 0, 800, -200, 0, advance, 0, 0, 500, 1, 0, 0, 0, 0, 0, 0, 0, 2})},
        {"hmtx", words({advance, 0, advance, 0})},
        {"loca", words({0, 0, 18, 18})},
        {"maxp", words({1, 0, 2, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0})}};

    std::string list = words({1, 0, std::ssize(tables), 64, 2, 48}), contents;
    for (const auto& [tag, bytes] : tables)
    {
        list += tag + words({0, 0, 0, 12 + 16 * std::ssize(tables) + std::ssize(contents), 0, std::ssize(bytes)});
        contents += bytes;
    }
    return list + contents;
}
