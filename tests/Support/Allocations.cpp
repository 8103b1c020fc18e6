#include "Support/Allocations.h"

#include <cstdlib>
#include <new>

namespace
{
thread_local std::size_t allocationCount = 0;
}

std::size_t koro::CountAllocations()
{
    return allocationCount;
}

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define KORO_CLANG_ASAN
#endif
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(KORO_CLANG_ASAN)

// ASan needs its own operator new in order to check each delete, and calls this instead.
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t)  // NOLINT(*-naming)
{
    ++allocationCount;
}

#else

void* operator new(std::size_t bytes)
{
    ++allocationCount;
    if (void* memory = std::malloc(bytes > 0 ? bytes : 1)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    std::free(memory);
}

#endif
