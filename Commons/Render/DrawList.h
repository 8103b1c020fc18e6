// Puts a view's instances in drawing order and cuts them into draw calls.
//
// Opaque instances are dropped into buckets, one for each batch and size class, and then only the buckets are sorted.
// Translucent ones follow, strictly back to front.
#pragma once

#include <koro/Commons/Render/BatchTable.h>
#include <koro/Commons/Render/TranslucentList.h>

namespace koro
{

struct MeshDraw
{
    std::uint32_t GetEnd() const { return firstInstance + instanceCount; }

    BatchId batch;
    std::uint32_t firstInstance;
    std::uint32_t instanceCount;
    std::uint8_t level;
    bool isMirrored;
    bool isResting;
    /// If above 0, the depth of the instances up to this one must be drawn before the colour of any.
    std::uint32_t depthEnd = 0;
    /// Only an opaque draw is packed, as the others may be drawn a stretch at a time.
    CodeRun codes{};
};

class DrawList
{
public:
    /// A batch, a winding, a table and a size class.
    using Bucket = std::uint32_t;

    void Begin(const BatchTable& batches);

    static Bucket GetBucket(BatchId batch, bool isMirrored, bool isResting, int sizeClass)
    {
        return (4 * batch + 2 * Bucket{isMirrored} + isResting) * kSizeClassCount + static_cast<Bucket>(sizeClass);
    }
    void AddOpaque(InstanceCode code, Bucket bucket) { OpaqueWriter(*this, 1).Add(code, bucket); }

    /// Adds up to `most`, and calls nothing to do so, so that a loop can keep its values in registers.
    class OpaqueWriter
    {
    public:
        OpaqueWriter(DrawList& list, std::size_t most) : mList(list), mEnds(list.mEnds.data())
        {
            list.mTrays.MakeRoom(most);
            list.mShelf.ResizeForOverwrite((list.mTrays.size() + most) * kTraySize);
            mShelf = list.mShelf.data();
        }

        void Add(InstanceCode code, Bucket bucket)
        {
            std::uint32_t end = mEnds[bucket];
            if (end % kTraySize == 0) [[unlikely]]  // it has no tray, or a full one
                end = mList.OpenTray(bucket);
            mShelf[end] = code;
            mEnds[bucket] = end + 1;
        }

    private:
        DrawList& mList;
        std::uint32_t* mEnds;
        InstanceCode* mShelf = nullptr;
    };

    TranslucentList& GetTranslucent() { return mTranslucent; }
    /// After Arrange.
    std::uint32_t CountOpaque() const { return mOpaqueCount; }
    std::uint32_t CountLeadingDecals() const { return mTranslucent.CountLeadingDecals(); }

    /// What is translucent must have been sorted.
    void Arrange(const BatchTable& batches);

    /// The words that the draws' CodeRuns lie in.
    const FlatArray<InstanceCode>& GetCodes() const { return mCodes; }
    const FlatArray<MeshDraw>& GetDraws() const { return mDraws; }
    /// The translucent instances' order. They come last.
    std::span<const KeyedIndex> GetFarthestFirst() const { return mTranslucent.GetFarthestFirst(); }

private:
    /// A bucket keeps its codes in trays of this many, which lie on one shelf.
    static constexpr std::uint32_t kTraySize = 64;

    struct Tray
    {
        Bucket bucket;
        /// The bucket's end before this one was opened, which is 0 for its first.
        std::uint32_t endBefore;
    };

    std::uint32_t OpenTray(Bucket bucket)
    {
        const auto start = static_cast<std::uint32_t>(mTrays.size()) * kTraySize;
        mTrays.AddInRoom({bucket, mEnds[bucket]});
        return start;
    }
    void RankBuckets();
    void TakeCodes(Bucket bucket);
    void ArrangeOpaque(const BatchTable& batches);
    void PackOpaque();
    void ArrangeTranslucent(const BatchTable& batches);
    void AddDraw(MeshDraw draw, bool mayJoin);

    FlatArray<std::uint32_t> mEnds;  // by bucket: where on the shelf its next code goes, or 0 if it is empty
    FlatArray<Tray> mTrays;
    FlatArray<InstanceCode> mShelf;
    FlatArray<std::uint64_t> mSizesOfKind;  // a bit for each bucket that is not empty
    FlatArray<std::uint64_t> mRanks;
    FlatArray<InstanceCode> mSorted;
    std::uint32_t mOpaqueCount = 0;
    TranslucentList mTranslucent;

    FlatArray<InstanceCode> mCodes;
    FlatArray<MeshDraw> mDraws;
};

}  // namespace koro
