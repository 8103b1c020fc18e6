#include <koro/Commons/Core/Detail/BlockPool.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

// Under AddressSanitizer a freed object is out of bounds, as if it had come from the heap.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size)
#define ASAN_UNPOISON_MEMORY_REGION(address, size)
#endif

namespace koro::detail
{

BlockPool::~BlockPool()
{
    for (void* block : mBlocks) ::operator delete (block, std::align_val_t{mAlignment});
}

void* BlockPool::Allocate()
{
    if (!mFreed.IsEmpty())
    {
        void* object = mFreed.TakeLast();
        if (!mFreed.IsEmpty())  // spawns come in runs
        {
            Prefetch(mFreed.end()[-1]);
            Prefetch(static_cast<std::byte*>(mFreed.end()[-1]) + mObjectSize - 1);
        }
        ASAN_UNPOISON_MEMORY_REGION(object, mObjectSize);
        return object;
    }
    if (mNext == mEnd)
    {
        constexpr std::size_t kLargeBlock = 1 << 20;
        if (mObjectsInBlock * mObjectSize < kLargeBlock) mObjectsInBlock *= 2;
        const std::size_t bytes = mObjectsInBlock * mObjectSize;
        mNext = static_cast<std::byte*>(::operator new (bytes, std::align_val_t{mAlignment}));
        mEnd = mNext + bytes;
        mBlocks.Add(mNext);
    }
    return std::exchange(mNext, mNext + mObjectSize);
}

void BlockPool::Free(void* object)
{
    ASAN_POISON_MEMORY_REGION(object, mObjectSize);
    mFreed.Add(object);
}

}  // namespace koro::detail
