#include "Support/Allocations.h"

#include <cstdlib>
#include <new>

#if defined(__GLIBC__)
#include <malloc.h>
#elif defined(__APPLE__)
#include <malloc/malloc.h>
#endif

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

extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT(*-naming)

std::size_t koro::CountLiveBytes()
{
    return __sanitizer_get_current_allocated_bytes();
}

#else

std::size_t koro::CountLiveBytes()
{
#if defined(__GLIBC__)
    // glibc keeps up to 7 freed blocks of each small size for the thread, 240 KB in all, and reports them as in
    // use. Filling that cache makes it weigh the same every time.
    for (std::size_t bytes = 24; bytes <= 1032; bytes += 16)
    {
        void* volatile blocks[7];
        for (auto& block : blocks) block = std::malloc(bytes);
        for (auto& block : blocks) std::free(block);
    }
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#elif defined(__APPLE__)
    return mstats().bytes_used;
#else
    return 0;
#endif
}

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
