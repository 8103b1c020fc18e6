// How a Handle knows whether its object lives. Every actor and component borrows a slot holding a counter, its
// stamp: even while the object lives, plus one once it is destroyed, plus two once its memory is freed. A handle
// remembers the even stamp and compares.
//
// Slots come in blocks that a table borrows from the process and that are never freed, so a handle can still ask
// after its World is gone.
#pragma once

#include <koro/Commons/Core/Detail/FlatArray.h>
#include <koro/Commons/Core/Detail/HotLoop.h>

#include <cstdint>

namespace koro::detail
{

class LifeTable
{
public:
    LifeTable() = default;
    LifeTable(const LifeTable&) = delete;
    LifeTable& operator=(const LifeTable&) = delete;
    /// Every life must have ended by now.
    ~LifeTable();

    std::uint32_t BeginLife()
    {
        if (mFreeSlots.IsEmpty()) BorrowBlock();
        return mFreeSlots.TakeLast();
    }
    static void MarkDestroyed(std::uint32_t slot) { Stamp(slot) |= 1; }
    void EndLife(std::uint32_t slot)
    {
        Stamp(slot) = (Stamp(slot) | 1) + 1;
        mFreeSlots.Add(slot);
    }

    static std::uint32_t GetStamp(std::uint32_t slot) { return Stamp(slot); }
    static void Prefetch(std::uint32_t slot) { detail::Prefetch(&Stamp(slot)); }

private:
    static constexpr std::uint32_t kBlockSize = 4096;
    static constexpr std::uint32_t kMaxBlocks = 65536;

    static std::uint32_t& Stamp(std::uint32_t slot) { return sBlocks[slot / kBlockSize][slot % kBlockSize]; }
    void BorrowBlock();

    static std::uint32_t* sBlocks[kMaxBlocks];
    FlatArray<std::uint32_t> mBlocks;
    FlatArray<std::uint32_t> mFreeSlots;
};

}  // namespace koro::detail
