// What a World may use of the computer that it runs on. The Game fills it in. A World made on its own is headless, so
// a test opens no sound device and never sees the player's saves.
#pragma once

#include <string>

namespace koro
{

struct HostInfo
{
    bool isHeadless = true;
    /// Names the folder of the player's saves. Empty if the game has no name of its own.
    std::string gameName{};
    /// From --saves: used in place of that folder, even when headless.
    std::string saveFolder{};
};

}  // namespace koro
