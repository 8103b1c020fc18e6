#include <koro/Scene/DrawnTransforms.h>

namespace koro
{

void DrawnTransforms::BeginFrame(float blend)
{
    mBlend = blend;
    ++mFrame;
}

void DrawnTransforms::Pin(NodeId node, const Transform& local)
{
    mPins.GrowTo(node + 1);
    mPins[node] = {local, mFrame};
}

Quaternion DrawnTransforms::GetRotation(NodeId node) const
{
    Quaternion rotation;
    for (; node != kNoNode; node = mStore.GetParent(node)) rotation = GetPinnedOrLocal(node).rotation * rotation;
    return Normalize(rotation);
}

void DrawnTransforms::Compute(NodeId node) const
{
    mCache.GrowTo(mStore.GetCapacity());

    // Climb to an ancestor that is known, then come down. Usually the parent is known and there is no climb.
    NodeId parent = mStore.GetParent(node);
    for (; parent != kNoNode && !IsCached(parent); parent = mStore.GetParent(node))
        mChain.Add(std::exchange(node, parent));
    for (;; parent = std::exchange(node, mChain.TakeLast()))
    {
        const Placement local = Place(GetPinnedOrLocal(node));
        mCache[node] = {parent == kNoNode ? local : mCache[parent].placement * local, mFrame};
        if (mChain.IsEmpty()) return;
    }
}

}  // namespace koro
