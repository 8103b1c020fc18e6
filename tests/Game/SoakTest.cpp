#include "Support/Soak.h"
#include "Support/Catch.h"

#include <string>
#include <vector>

using namespace koro;

TEST_CASE("A soak tells a slow leak from a heap that swells and shrinks")
{
    if (CountLiveBytes() == 0) return;  // this system's heap cannot be weighed

    std::vector<std::string> level;
    const auto play = [&level] {
        if (level.size() == 370) level.clear();
        level.emplace_back(3000, 'x');
    };
    const LowWaterMarks steady = MeasureLowWaterMarks(3000, play);
    CHECK(steady.late <= steady.early + SoakConfig{}.slack);

    std::vector<std::string> leaked;
    leaked.reserve(3000);
    const LowWaterMarks leaking = MeasureLowWaterMarks(3000, [&] {
        play();
        leaked.emplace_back(200, 'x');
    });
    CHECK(leaking.late > leaking.early + SoakConfig{}.slack);
}
