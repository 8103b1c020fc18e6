// What drawing a moving mesh needs beside its place. It changes seldom, so it is worked out when it does, and the loops
// that run in every frame need ask nothing about a mesh's look, tint or visibility.
#pragma once

#include <koro/Commons/Render/BatchTable.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>

namespace koro
{

/// A number for each of the 64 nodes of one word of a BitSet, side by side so that a loop runs on several at once.
template <class T>
using NodeRow = std::array<T, 64>;

class MovingStyles
{
public:
    static constexpr std::uint32_t kNotSmall = ~0U;

    /// It holds true only of the nodes that move.
    struct Rows
    {
        /// A DrawList::Bucket at the smallest size and not mirrored, or kNotSmall if no SmallInstance could show it.
        NodeRow<std::uint32_t> bucket{};
        NodeRow<std::uint32_t> redGreenAndLayer{};
        /// The rest of the SmallLook is in the low half. The high half has one bit, for the render layer.
        NodeRow<std::uint32_t> blueAndLayerBit{};
        NodeRow<float> radius{};
    };

    /// A bit for each node.
    struct Marks
    {
        std::uint64_t isStale = ~std::uint64_t{0};
        std::uint64_t isShown = 0;
        /// Its mesh does not lie as its model does. Its bounds are then in the mesh's space.
        std::uint64_t isOffset = 0;
        std::uint64_t isOffCenter = 0;
    };

    using Centers = std::array<NodeRow<float>, 3>;

    /// The batches must be up to date.
    void Update(const RenderScene& scene, const BatchTable& batches);

    const Rows& GetRows(std::size_t word) const { return mRows[word]; }
    const Marks& GetMarks(std::size_t word) const { return mMarks[word]; }
    /// Of their bounds, or null if all are at the origin.
    const Centers* FindCenters(std::size_t word) const { return mMarks[word].isOffCenter ? &mCenters[word] : nullptr; }

private:
    void Renew(const RenderScene& scene, const BatchTable& batches, NodeId node);

    FlatArray<Rows> mRows;
    FlatArray<Marks> mMarks;
    FlatArray<Centers> mCenters;  // only as long as it has to be
    // What has been caught up with.
    std::uint64_t mRound = 0;
    std::uint32_t mEra = 0;
};

}  // namespace koro
