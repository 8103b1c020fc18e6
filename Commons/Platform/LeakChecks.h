#pragma once

namespace koro
{

/// Under a leak checker, keeps every library that is loaded now until the program ends. Otherwise it does nothing.
///
/// Mesa and LLVM hold memory in their globals, and SDL unloads them with the last window. That memory would then be
/// reported as leaked, from code that can no longer be named in a suppression.
void KeepDriversForLeakChecks();

}  // namespace koro
