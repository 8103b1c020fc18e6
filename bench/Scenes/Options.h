// The command line that every benchmark program takes. Harness reads it.
#pragma once

#include "Scene.h"

#include <charconv>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace bench
{

constexpr int kExitUsage = 2;
constexpr int kExitUnsupported = 3;  ///< What a program returns for a scene that its engine cannot draw.

struct StandardScene
{
    const char* name;
    Kind kind;
    int count;
};

inline const std::vector<StandardScene> kStandardScenes = {
    {"dice", Kind::Dice, 10'000},   {"city", Kind::City, 100'000}, {"sprites", Kind::Sprites, 50'000},
    {"churn", Kind::Churn, 20'000}, {"tree", Kind::Tree, 2'000},   {"statues", Kind::Statues, 400},
    {"soup", Kind::Soup, 10'000}};

struct Options
{
    Scene scene{Kind::Dice, 0, 1};
    std::string name;
    std::string screenshot;
    int frames = 60;
};

[[noreturn]] inline void ExitWithUsage(const std::string& reason)
{
    std::fprintf(stderr, "%s\noptions: --scene NAME --count N --frames F [--seed S] [--screenshot out.png]\n",
                 reason.c_str());
    std::exit(kExitUsage);
}

inline int ParseNumber(const std::string& option, const std::string& text, int low, int high)
{
    int number = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end || number < low || number > high)
        ExitWithUsage(option + " takes a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    return number;
}

/// Exits with kExitUsage if the arguments are bad. The first of `standards` is the default.
inline Options ParseOptions(int argc, char** argv, const std::vector<StandardScene>& standards)
{
    Options options;
    options.name = standards.front().name;
    Scene& scene = options.scene;
    for (int i = 1; i < argc; i += 2)
    {
        const std::string option = argv[i];
        if (i + 1 == argc) ExitWithUsage(option + " needs a value");
        const std::string value = argv[i + 1];
        if (option == "--scene")
            options.name = value;
        else if (option == "--screenshot")
            options.screenshot = value;
        else if (option == "--count")
            scene.count = ParseNumber(option, value, 1, 10'000'000);
        else if (option == "--frames")
            options.frames = ParseNumber(option, value, 1, 1'000'000);
        else if (option == "--seed")
            scene.seed = ParseNumber(option, value, 0, INT_MAX);
        else
            ExitWithUsage("unknown option " + option);
    }

    const auto standard = std::find_if(standards.begin(), standards.end(),
                                       [&](const StandardScene& each) { return options.name == each.name; });
    if (standard == standards.end()) ExitWithUsage("unknown scene " + options.name);
    scene.kind = standard->kind;
    if (scene.count == 0) scene.count = standard->count;
    if (scene.kind == Kind::Soup && scene.count > 21'845)
        ExitWithUsage("soup holds at most 21845 triangles (16-bit indices)");
    return options;
}

}  // namespace bench
