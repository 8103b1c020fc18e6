// Counts heap allocations, for tests of code that should make none, and weighs the heap, for soaks.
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

/// The bytes that all threads have allocated and not freed, through new or malloc (Bullet uses malloc).
/// Always 0 with a C library other than glibc's or Apple's, unless ASan is on.
std::size_t CountLiveBytes();

}  // namespace koro
