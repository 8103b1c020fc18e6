// The one exception type that Koro throws. Its text says what failed, what was tried and the likely fix.
// Game::Run prints it and returns 1, so a game catches it only where it can do better:
//
//     try { model = GetAssets().LoadModel(path); }
//     catch (const Error& error) { Log(LogLevel::Warning, error.what()); }
#pragma once

#include <stdexcept>

namespace koro
{

class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// The file and line of a call. As a default argument, `CallSite caller = {}` names the caller.
/// (std::source_location does the same, but Clang 14 lacks it.)
struct CallSite
{
    constexpr CallSite(const char* callerFile = __builtin_FILE(), int callerLine = __builtin_LINE())
        : file(callerFile), line(callerLine)
    {
    }

    const char* file;
    int line;
};

}  // namespace koro
