#include "AssetNames.h"

#include <koro/Core/Files/File.h>

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>

namespace koro
{

namespace
{

namespace fs = std::filesystem;

/// Whether `text` is all of the first argument of a function of Koro's that takes a file in Assets. `before` and
/// `after` are the tokens on either side of it.
bool IsLoaderArgument(std::span<const std::string_view> before, std::string_view text, std::string_view after)
{
    constexpr std::string_view kLoaders[] = {"AddClips",   "LoadClips", "LoadFont",    "LoadModel",
                                             "LoadShader", "LoadSound", "LoadTexture", "PlayMusic"};
    constexpr std::string_view kSounds[] = {".flac", ".mp3", ".ogg", ".wav"};
    if (before.size() < 3 || (after != ")" && after != ",")) return false;
    const auto call = before.last(3);
    if ((call[0] != "." && call[0] != ">") || call[2] != "(") return false;
    // An animator's Play takes a clip's name.
    return call[1] == "Play" ? std::ranges::count(kSounds, GetLowerCaseExtension(text)) > 0
                             : std::ranges::count(kLoaders, call[1]) > 0;
}

bool IsWordLetter(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The length of the comment, literal, word or single character that `text` opens with.
std::size_t MeasureToken(std::string_view text)
{
    const auto through = [text](std::string_view end, std::size_t from) {
        const std::size_t place = text.find(end, from);
        return place == std::string_view::npos ? text.size() : place + end.size();
    };
    if (text.starts_with("//") || text.starts_with("#include")) return through("\n", 0);
    if (text.starts_with("/*")) return through("*/", 2);

    std::size_t size = 1;
    if (text[0] == '"' || text[0] == '\'')
    {
        while (size < text.size() && text[size] != text[0] && text[size] != '\n') size += text[size] == '\\' ? 2u : 1u;
        return std::min(size + 1, text.size());
    }
    if (!IsWordLetter(text[0])) return 1;
    const bool isNumber = text[0] >= '0' && text[0] <= '9';  // as in 1'000
    while (size < text.size() && (IsWordLetter(text[size]) || (isNumber && text[size] == '\''))) ++size;
    if (!text.substr(size - 1).starts_with("R\"")) return size;

    const std::string_view delimiter = text.substr(size + 1, text.find('(', size) - size - 1);
    return through(fmt::format("){}\"", delimiter), size);
}

/// Nothing for a literal with any escape but \\, which no file's name is likely to need.
std::optional<std::string> ReadLiteral(std::string_view token)
{
    if (token.starts_with("R\"(") && token.ends_with(")\"")) return std::string(token.substr(3, token.size() - 5));
    if (token.size() < 2 || token.front() != '"' || token.back() != '"') return std::nullopt;
    std::string text;
    for (std::size_t i = 1; i + 1 < token.size(); ++i)
    {
        if (token[i] == '\\' && token[++i] != '\\') return std::nullopt;
        text += token[i];
    }
    return text;
}

bool HoldsNoGameSource(const fs::path& folder)
{
    const std::string name = ToLowerCase(ToUtf8(folder.filename()));
    return name.starts_with('.') || name == "build" || name == "dist" || name == "test" || name == "tests" ||
           fs::exists(folder / "CMakeCache.txt") || fs::exists(folder / "cmake/koroConfig.cmake.in");
}

}  // namespace

std::vector<SourceString> FindStrings(std::string_view source, const std::string& fileName)
{
    std::vector<std::string_view> tokens;
    std::vector<std::ptrdiff_t> lines;
    for (std::ptrdiff_t line = 1; !source.empty();)
    {
        const std::string_view token = source.substr(0, MeasureToken(source));
        source.remove_prefix(token.size());
        if (static_cast<unsigned char>(token[0]) > ' ' && !token.starts_with("//") && !token.starts_with("/*"))
        {
            tokens.push_back(token);
            lines.push_back(line);
        }
        line += std::ranges::count(token, '\n');
    }

    std::vector<SourceString> strings;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i)
    {
        const std::optional<std::string> text = ReadLiteral(tokens[i]);
        if (!text || text->empty()) continue;
        strings.push_back({*text, fmt::format("{}:{}", fileName, lines[i]),
                           IsLoaderArgument(std::span(tokens).first(i), *text, tokens[i + 1])});
    }
    return strings;
}

std::vector<SourceString> FindProjectStrings(const fs::path& project)
{
    const std::set<std::string> extensions{".cpp", ".cc", ".cxx", ".h", ".hpp", ".hh", ".inl"};
    std::set<fs::path> files;
    for (fs::recursive_directory_iterator entry(project, fs::directory_options::skip_permission_denied), end;
         entry != end; ++entry)
    {
        if (entry->is_directory() && HoldsNoGameSource(entry->path())) entry.disable_recursion_pending();
        if (entry->is_regular_file() && extensions.contains(GetLowerCaseExtension(ToUtf8(entry->path()))) &&
            entry->file_size() > 0)
            files.insert(entry->path());
    }

    std::vector<SourceString> strings;
    for (const fs::path& file : files)
        std::ranges::move(FindStrings(AsText(ReadFile(ToUtf8(file))), ToUtf8(file.lexically_relative(project))),
                          std::back_inserter(strings));
    return strings;
}

}  // namespace koro
