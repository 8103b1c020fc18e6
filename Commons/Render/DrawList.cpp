#include <koro/Commons/Render/DrawList.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

#include <algorithm>
#include <numeric>

namespace koro
{

void DrawList::Begin(const BatchTable& batches)
{
    while (!mTrays.IsEmpty()) mEnds[mTrays.TakeLast().bucket] = 0;
    mEnds.GrowTo(4 * batches.GetBatchCapacity() * kSizeClassCount);
    mSizesOfKind.GrowTo(4 * batches.GetBatchCapacity());
    mOpaqueCount = 0;
    mTranslucent.Clear();
    mCodes.Clear();
    mDraws.Clear();
}

/// The buckets that differ only in size are of one kind, and stay together. The kinds with the very largest lead.
void DrawList::RankBuckets()
{
    mRanks.Clear();
    for (const Tray& tray : mTrays)
    {
        const Bucket kind = tray.bucket / kSizeClassCount;
        if (mSizesOfKind[kind] == 0) mRanks.Add(kind);
        mSizesOfKind[kind] |= std::uint64_t{1} << tray.bucket % kSizeClassCount;
    }
    for (std::uint64_t& rank : mRanks)
        rank |= static_cast<std::uint64_t>(std::countl_zero(mSizesOfKind[static_cast<Bucket>(rank)])) << 32;
    std::ranges::sort(mRanks);
}

/// In the order they came, as that decides between two that are equally far.
void DrawList::TakeCodes(Bucket bucket)
{
    const auto getEndBefore = [&](std::uint32_t end) { return mTrays[(end - 1) / kTraySize].endBefore; };
    const auto countInTray = [](std::uint32_t end) { return (end - 1) % kTraySize + 1; };
    for (std::uint32_t end = mEnds[bucket]; end != 0; end = getEndBefore(end)) mOpaqueCount += countInTray(end);
    mSorted.ResizeForOverwrite(mOpaqueCount);

    InstanceCode* next = mSorted.end();
    for (std::uint32_t end = mEnds[bucket]; end != 0; end = getEndBefore(end))
        next = std::copy_backward(mShelf.data() + end - countInTray(end), mShelf.data() + end, next);
}

void DrawList::ArrangeOpaque(const BatchTable& batches)
{
    RankBuckets();
    for (const std::uint64_t rank : mRanks)
    {
        const auto kind = static_cast<Bucket>(rank);
        for (std::uint64_t& sizes = mSizesOfKind[kind]; sizes != 0; sizes ^= std::bit_floor(sizes))  // largest first
        {
            const auto sizeClass = static_cast<Bucket>(63 - std::countl_zero(sizes));
            const std::uint32_t first = mOpaqueCount;
            TakeCodes(kind * kSizeClassCount + sizeClass);
            const std::uint8_t level = batches.GetBatch(kind / 4).levels[sizeClass];
            AddDraw({kind / 4, first, mOpaqueCount - first, level, (kind & 2) != 0, (kind & 1) != 0}, true);
        }
    }
}

KORO_HOT_LOOP void DrawList::PackOpaque()
{
    constexpr std::uint32_t kWorthPacking = 16;
    mSorted.GrowTo(mOpaqueCount + 2);  // a last three may reach past the end
    mCodes.ResizeForOverwrite(mOpaqueCount);
    std::uint32_t used = 0;
    for (MeshDraw& draw : mDraws)
    {
        const InstanceCode* const codes = mSorted.data() + draw.firstInstance;
        const std::size_t count = draw.instanceCount, threes = (count + 2) / 3;
        const bool isPacked =
            count >= kWorthPacking && std::accumulate(codes, codes + count, 0U, std::bit_or{}) >> 21 == 0;
        if (isPacked) used += used % 2;
        draw.codes = {used, isPacked};

        InstanceCode* const words = mCodes.data() + used;
        used += static_cast<std::uint32_t>(isPacked ? 2 * threes : count);
        if (!isPacked) std::copy_n(codes, count, words);
        for (std::size_t i = 0; isPacked && i < threes; ++i)
        {
            words[2 * i] = codes[3 * i] | codes[3 * i + 2] << 21;
            words[2 * i + 1] = codes[3 * i + 1] | (codes[3 * i + 2] >> 11) << 21 | 1U << 31;
        }
    }
    mCodes.ResizeForOverwrite(used);
}

void DrawList::Arrange(const BatchTable& batches)
{
    ArrangeOpaque(batches);
    PackOpaque();
    ArrangeTranslucent(batches);
}

void DrawList::ArrangeTranslucent(const BatchTable& batches)
{
    const auto first = mOpaqueCount;
    const std::span<const KeyedIndex> order = mTranslucent.GetFarthestFirst();
    DepthFirst before = DepthFirst::No;
    for (std::uint32_t i = 0; i < order.size();)
    {
        const auto [end, depthFirst] = mTranslucent.FindRun(i);
        // One thing's depth may go ahead of another's colour only where it truly hides that.
        bool mayJoin = i > 0 && depthFirst == before && depthFirst != DepthFirst::Faded;
        for (; i < end; ++i, mayJoin = true)
        {
            const TranslucentPart& part = mTranslucent.Get(order[i].index);
            const std::uint8_t level = batches.GetBatch(part.batch).levels[static_cast<std::size_t>(part.sizeClass)];
            const std::uint32_t depthEnd = depthFirst == DepthFirst::No ? 0 : first + end;
            const CodeRun codes{static_cast<std::uint32_t>(mCodes.size()), false};
            AddDraw({part.batch, first + i, 1, level, part.isMirrored, false, depthEnd, codes}, mayJoin);
            mCodes.Add(part.code);
        }
        before = depthFirst;
    }
}

void DrawList::AddDraw(MeshDraw draw, bool mayJoin)
{
    MeshDraw* last = mayJoin && !mDraws.IsEmpty() ? mDraws.end() - 1 : nullptr;
    if (!last || last->batch != draw.batch || last->level != draw.level || last->isMirrored != draw.isMirrored ||
        last->isResting != draw.isResting)
        return mDraws.Add(draw);
    last->instanceCount += draw.instanceCount;
    last->depthEnd = draw.depthEnd;
}

}  // namespace koro
