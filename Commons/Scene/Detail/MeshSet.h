// The meshes in a scene: at most one on each node, so that they lie in the same order as the transforms.
// A MeshComponent owns one entry.
#pragma once

#include <koro/Commons/Scene/Detail/RestingIndex.h>

#include <span>

namespace koro::detail
{

struct MeshEntry
{
    /// kNoLook if the node has no mesh, or its mesh is hidden.
    LookId look = kNoLook;
    LinearTint tint;
};

class MeshSet
{
public:
    explicit MeshSet(TransformStore& transforms) : mTransforms(transforms) {}

    /// Takes the node's one place for a mesh, or returns false if it is taken.
    bool Claim(NodeId node);
    void Remove(NodeId node);
    MeshEntry& Edit(NodeId node)
    {
        mTransforms.Touch(node);  // only moving nodes are read afresh
        mTransforms.Restyle(node);
        return mEntries[node];
    }

    /// Brings the resting index up to date. Call it before drawing.
    void Settle(const DrawnTransforms& drawn);

    /// How many entries are claimed.
    std::size_t GetCount() const { return mCount; }
    /// By node. After Settle, every node has one.
    const MeshEntry& Get(NodeId node) const { return mEntries[node]; }
    /// By node. Before Settle, it may end at the last node that has a mesh.
    std::span<const MeshEntry> GetEntries() const { return {mEntries.data(), mEntries.size()}; }
    /// For a node that shows a mesh.
    ShownMesh GetShown(NodeId node, const DrawnTransforms& drawn) const
    {
        return {drawn.Get(node), GetTint(node), mEntries[node].look, mTransforms.GetLayer(node)};
    }
    /// With the node's opacity.
    LinearTint GetTint(NodeId node) const { return mEntries[node].tint.Faded(mTransforms.GetOpacity(node)); }
    bool IsClaimed(NodeId node) const { return node < mClaimed.size() && mClaimed[node]; }
    const RestingIndex& GetResting() const { return mResting; }
    LookTable& GetLooks() { return mLooks; }
    const LookTable& GetLooks() const { return mLooks; }

    /// Around every mesh that is shown, in world space.
    Box FindBounds() const;

private:
    TransformStore& mTransforms;
    LookTable mLooks;
    RestingIndex mResting;
    FlatArray<MeshEntry> mEntries;
    FlatArray<bool> mClaimed;
    FlatArray<NodeId> mWoken;
    FlatArray<NodeId> mRested;
    std::size_t mCount = 0;
};

}  // namespace koro::detail
