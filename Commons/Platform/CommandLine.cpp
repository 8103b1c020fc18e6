#include <koro/Platform/CommandLine.h>

#include <koro/Assets/Image.h>
#include <koro/Core/Files/File.h>

#include <CLI/CLI.hpp>

#include <limits>

namespace koro
{
namespace
{

/// Checked now, so that a long run does not end in a file that cannot be written.
CLI::Validator EndsWith(const std::string& extension)
{
    return {[extension](const std::string& path) {
                return GetLowerCaseExtension(path) == extension ? "" : "the file's name must end in " + extension;
            },
            ""};
}

void AddOption(CLI::App& app, const CommandOption& option, bool* value)
{
    app.add_flag(option.name, *value, option.help);
}

template <class T>
void AddOption(CLI::App& app, const CommandOption& option, T* value)
{
    app.add_option(option.name, *value, option.help)->capture_default_str();
}

}  // namespace

std::optional<int> CommandLine::Parse(int argc, char** argv, const std::string& title,
                                      const std::vector<CommandOption>& options)
{
    if (argc < 1) return std::nullopt;
    program = ToUtf8(ToPath(argv[0]).stem());

    CLI::App app(title, program);
    for (const CommandOption& option : options)
        std::visit([&](auto* value) { AddOption(app, option, value); }, option.value);
    app.add_flag("--headless", headless, "Open no window, and take one step a frame (60 frames unless --frames says)");
    app.add_option("--frames", frames, "Quit after this many frames")
        ->type_name("N")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
    app.add_option("--screenshot", screenshot, "Save the last frame")->type_name("FILE.png")->check(EndsWith(".png"));
    app.add_option("--gif", gif, "Record every frame")->type_name("FILE.gif")->check(EndsWith(".gif"));
    std::vector<int> size;
    app.add_option("--size", size, "The window's size, such as 1280x720")
        ->option_text("WxH")
        ->delimiter('x')
        ->check(CLI::Range(1, Image::kMaxSide))
        ->expected(2)
        ->allow_extra_args(false);
    app.add_option("--seed", seed, "Seed the World's random numbers")->type_name("N");
    app.add_flag("--gles", gles, "Draw with OpenGL ES 3.0");

    try
    {
        app.parse(argc, argv);
    }
    catch (const CLI::ParseError& error)
    {
        return app.exit(error) == 0 ? 0 : 1;
    }
    if (!size.empty()) std::tie(width, height) = std::pair{size[0], size[1]};
    return std::nullopt;
}

}  // namespace koro
