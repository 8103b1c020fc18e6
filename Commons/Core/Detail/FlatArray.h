// The array that the engine keeps its per-actor data in. It is a std::vector for plain data with two differences,
// both of which show at 100,000 actors: it grows with realloc, which remaps large blocks instead of copying them,
// and ResizeForOverwrite leaves new items untouched, so scratch space costs no memory until it is used.
#pragma once

#include <koro/Commons/Core/Detail/Namespace.h>

#include <cassert>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

namespace koro::detail
{

template <class T>
class FlatArray
{
    static_assert(std::is_trivially_copyable_v<T>);

public:
    FlatArray() = default;
    FlatArray(const FlatArray&) = delete;
    FlatArray& operator=(const FlatArray&) = delete;
    ~FlatArray() { std::free(mItems); }

    void Swap(FlatArray& other) noexcept
    {
        std::swap(mItems, other.mItems);
        std::swap(mSize, other.mSize);
        std::swap(mCapacity, other.mCapacity);
    }

    T& operator[](std::size_t index)
    {
        assert(index < mSize);
        return mItems[index];
    }
    const T& operator[](std::size_t index) const
    {
        assert(index < mSize);
        return mItems[index];
    }

    void Add(T item)
    {
        if (mSize == mCapacity) Grow(mSize + 1);
        AddInRoom(item);
    }
    /// For that many calls of AddInRoom. A loop of those calls nothing, and so can keep its values in registers.
    void MakeRoom(std::size_t count)
    {
        if (mSize + count > mCapacity) Grow(mSize + count);
    }
    T& AddInRoom(T item)
    {
        assert(mSize < mCapacity);
        return mItems[mSize++] = item;
    }
    T TakeLast() { return mItems[--mSize]; }
    void Clear() { mSize = 0; }

    void ResizeForOverwrite(std::size_t count)
    {
        if (count > mCapacity) Grow(count);
        mSize = count;
    }
    /// Appends copies of `fill` until there are at least `count` items.
    void GrowTo(std::size_t count, T fill = {})
    {
        while (mSize < count) Add(fill);
    }

    bool IsEmpty() const { return mSize == 0; }
    std::size_t size() const { return mSize; }
    T* data() { return mItems; }
    T* begin() { return mItems; }
    T* end() { return mItems + mSize; }
    const T* data() const { return mItems; }
    const T* begin() const { return mItems; }
    const T* end() const { return mItems + mSize; }

private:
    [[gnu::noinline]] void Grow(std::size_t count)
    {
        const std::size_t capacity = count < 8 ? 16 : 2 * count;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
        void* items = std::realloc(static_cast<void*>(mItems), capacity * sizeof(T));
        if (!items) throw std::bad_alloc();
        mItems = static_cast<T*>(items);
        mCapacity = capacity;
    }

    T* mItems = nullptr;
    std::size_t mSize = 0;
    std::size_t mCapacity = 0;
};

}  // namespace koro::detail
