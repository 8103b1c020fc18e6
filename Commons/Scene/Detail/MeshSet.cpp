#include <koro/Commons/Scene/Detail/MeshSet.h>

namespace koro::detail
{

bool MeshSet::Claim(NodeId node)
{
    mEntries.GrowTo(node + 1);
    mClaimed.GrowTo(node + 1);
    if (std::exchange(mClaimed[node], true)) return false;
    ++mCount;
    return true;
}

void MeshSet::Remove(NodeId node)
{
    mResting.Remove(node);
    mTransforms.Restyle(node);
    mEntries[node] = {};
    mClaimed[node] = false;
    --mCount;
}

void MeshSet::Settle(const DrawnTransforms& drawn)
{
    if (mCount == 0) return;
    mEntries.GrowTo(mTransforms.GetCapacity());
    mTransforms.Settle(mWoken, mRested);
    for (const NodeId node : mWoken) mResting.Remove(node);
    for (const NodeId node : mRested)
    {
        const MeshEntry& entry = mEntries[node];
        if (entry.look == kNoLook || mTransforms.IsHidden(node)) continue;
        const ShownMesh mesh = GetShown(node, drawn);
        mResting.Add(node, mesh, PlaceSphere(mesh.placement, mLooks.Get(entry.look).bounds));
    }
}

Box MeshSet::FindBounds() const
{
    Box bounds;
    for (NodeId node = 0; node < mEntries.size(); ++node)
        if (const LookId look = mEntries[node].look; look != kNoLook && !mTransforms.IsHidden(node))
            bounds.Include(mLooks.Get(look).model->bounds.Transformed(mTransforms.GetWorld(node)));
    return bounds;
}

}  // namespace koro::detail
