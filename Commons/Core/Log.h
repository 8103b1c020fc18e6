// Notices and warnings for the person running the game. They go to standard error unless a sink is set.
//
//     Log(LogLevel::Warning, "the level has no spawn point");
#pragma once

#include <functional>
#include <string_view>

namespace koro
{

enum class LogLevel
{
    Notice,
    Warning,
    Error
};

/// Safe to call from any thread.
void Log(LogLevel level, std::string_view message);

/// Sends every later message to `sink`. An empty sink restores standard error.
void SetLogSink(std::function<void(LogLevel, std::string_view)> sink);

}  // namespace koro
