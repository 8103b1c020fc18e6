#include <koro/Render/DrawList.h>

#include <algorithm>

namespace koro
{

void DrawList::Begin(const BatchTable& batches)
{
    for (const Group& group : mGroups) mFirstBucketOf[group.key] = kNoBucket;
    mFirstBucketOf.GrowTo(2 * batches.GetBatchCapacity(), kNoBucket);
    mGroups.Clear();
    mBuckets.Clear();
    mOpaque.Clear();
    mTranslucent.Clear();
    mFarthestFirst.Clear();
    mDraws.Clear();
}

void DrawList::OpenGroup(std::uint32_t key)
{
    mGroups.Add({key, 0});
    const std::size_t first = mBuckets.size();
    mFirstBucketOf[key] = static_cast<Bucket>(first);
    mBuckets.ResizeForOverwrite(first + kSizeClassCount);
    std::fill_n(&mBuckets[first], kSizeClassCount, 0);
}

void DrawList::AddOpaque(const Instance& instance, BatchId batch, bool isMirrored, int sizeClass)
{
    mOpaque.Add({instance, Book(batch, isMirrored, sizeClass)});
}

void DrawList::AddTranslucent(const Instance& instance, BatchId batch, bool isMirrored, int sizeClass, float depth)
{
    // As integers, positive floats rise and negative ones fall. This makes them all fall.
    const auto bits = std::bit_cast<std::uint32_t>(depth);
    mFarthestFirst.Add({bits >> 31 ? bits : bits ^ 0x7FFFFFFF, static_cast<std::uint32_t>(mTranslucent.size())});
    mTranslucent.Add({instance, batch, sizeClass, isMirrored});
}

void DrawList::Arrange(const BatchTable& batches)
{
    for (Group& group : mGroups)
    {
        const std::uint32_t* counts = &mBuckets[mFirstBucketOf[group.key]];
        for (group.largestSize = kSizeClassCount - 1; counts[group.largestSize] == 0;) --group.largestSize;
    }
    std::ranges::sort(mGroups, [](const Group& a, const Group& b) {
        return a.largestSize != b.largestSize ? a.largestSize > b.largestSize : a.key < b.key;
    });

    std::uint32_t total = 0;
    for (const Group& group : mGroups)
    {
        const BatchId batch = group.key / 2;
        for (auto size = static_cast<std::size_t>(group.largestSize) + 1; size-- > 0;)
        {
            const std::uint32_t count = std::exchange(mBuckets[mFirstBucketOf[group.key] + size], total);
            if (count > 0)
                AddDraw({batch, total, count, batches.GetBatch(batch).levels[size], group.key % 2 == 1, false});
            total += count;
        }
    }

    mInstances.ResizeForOverwrite(total + mTranslucent.size());
    for (const Opaque& opaque : mOpaque) TakePlace(opaque.bucket) = opaque.instance;

    RadixSort(mFarthestFirst, mSortScratch);
    for (const KeyedIndex item : mFarthestFirst)
    {
        const Translucent& next = mTranslucent[item.index];
        const std::uint8_t level = batches.GetBatch(next.batch).levels[static_cast<std::size_t>(next.sizeClass)];
        AddDraw({next.batch, total, 1, level, next.isMirrored, true});
        mInstances[total++] = next.instance;
    }
}

void DrawList::AddDraw(MeshDraw draw)
{
    MeshDraw* last = mDraws.IsEmpty() ? nullptr : mDraws.end() - 1;
    if (last && last->batch == draw.batch && last->level == draw.level && last->isMirrored == draw.isMirrored &&
        last->isTranslucent == draw.isTranslucent)
        last->instanceCount += draw.instanceCount;
    else
        mDraws.Add(draw);
}

}  // namespace koro
