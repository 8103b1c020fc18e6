// Counts heap allocations, for tests of code that should make none.
//
//     const std::size_t before = CountAllocations();
//     world.Step();
//     const std::size_t made = CountAllocations() - before;  // outside the CHECK, which may allocate
#pragma once

#include <cstddef>

namespace koro
{

/// How often this thread has called the plain operator new so far. Under ASan, malloc counts too.
std::size_t CountAllocations();

}  // namespace koro
