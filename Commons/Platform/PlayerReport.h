// How a game says that it has failed. A developer reads standard error, but a player who double-clicked has none, so a
// packaged game also keeps a log file and shows a message box.
#pragma once

#include <string>
#include <string_view>

namespace koro
{

struct PlayerReport
{
    /// Set before main by the code that only a packaged game links.
    static inline bool isPackaged = false;

    /// In a packaged game, opens the log, and sees to it that a crash or an uncaught exception reaches it.
    static void Begin(const std::string& title, bool headless);
    /// Logs an error that ends the game. After Begin, a packaged game with a display waits on a message box too.
    static void Fail(std::string_view message);
    /// Breaks lines to fit a screen 640 pixels wide, as SDL's box does not wrap.
    static std::string FitToBox(std::string_view text);
};

}  // namespace koro
