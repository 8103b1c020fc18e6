#include "Support/Catch.h"
#include "Support/Commands.h"

#include <nlohmann/json.hpp>

namespace
{

nlohmann::json RunTraceAsJson(const std::string& arguments)
{
    const TempFolder folder;
    const CommandResult result = RunKoro(folder, "trace --json " + arguments);
    INFO(result.output);
    REQUIRE(result.succeeded);
    return nlohmann::json::parse(result.output);
}

void CheckNumbers(const nlohmann::json& actual, const std::vector<double>& expected)
{
    REQUIRE(actual.size() == expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i)
        CHECK(actual[i].get<double>() == Approx(expected[i]).margin(1e-4));
}

}  // namespace

TEST_CASE("koro trace prints the chain as JSON")
{
    // Scaled to (2, 1, 0), turned to (0, 1, -2) and moved. The camera looks along +X, so its right is -Z.
    const nlohmann::json json =
        RunTraceAsJson("--point 1,1,0 --scale 2,1,1 --axis 0,5,0 --degrees 90 --position -1,0,1 "
                       "--eye -5,0,0 --target 0,0,0 --fov 90 --size 200x100 --near 1 --far 7");
    CheckNumbers(json["local"], {1, 1, 0});
    CheckNumbers(json["world"], {-1, 1, -1});
    CheckNumbers(json["view"], {1, 1, 4});
    CheckNumbers(json["clip"], {0.5, 1, 3, 4});
    CheckNumbers(json["ndc"], {0.125, 0.25, 0.75});
    CheckNumbers(json["pixel"], {112.5, 37.5});
    CHECK(json["visible"] == true);
    CHECK(json.size() == 7);
}

TEST_CASE("koro trace gives the reason when the point is not visible")
{
    const std::string camera = " --eye 0,0,0 --target 0,0,1";
    const nlohmann::json behind = RunTraceAsJson("--point 0,0,-3" + camera);
    CHECK(behind["visible"] == false);
    CHECK_THAT(behind["reason"].get<std::string>(), Says("behind"));
    CHECK(RunTraceAsJson("--point 1,0,0" + camera)["pixel"].is_null());
    CheckNumbers(RunTraceAsJson("--point 0,0,0 --eye 0,5,0 --target 0,0,0")["pixel"], {640, 360});

    const TempFolder folder;
    CHECK_THAT(RunKoro(folder, "trace --point 9,0,1" + camera).output, Says("divide by w") && Says("right plane"));
}

TEST_CASE("koro trace refuses bad flags, and says why")
{
    const auto [flags, words] =
        GENERATE(table<std::string, std::string>({{"--eye 0,0", "0,1.5,-4"},
                                                  {"--eye 0,0,0", "same point"},
                                                  {"--eye 0,0,1 --fov 180", "field of view"},
                                                  {"--eye 0,0,1 --near 0", "near plane"},
                                                  {"--eye 0,0,1 --size 0x9", "--size"},
                                                  {"--eye 0,0,1 --degrees 9", "--axis"},
                                                  {"--eye 0,0,1 --degrees 9 --axis 0,0,0", "no direction"}}));
    const TempFolder folder;
    const CommandResult result = RunKoro(folder, "trace --point 1,2,3 --target 0,0,0 " + flags);
    CHECK(!result.succeeded);
    CHECK_THAT(result.output, Says(words));
}
