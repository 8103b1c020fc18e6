#include <koro/Commons/Scene/Detail/DrawnTransforms.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

namespace koro::detail
{

KORO_HOT_LOOP void DrawnTransforms::StoreMovingChildren()
{
    const BitSet &moving = mStore.GetMoving(), &withParent = mStore.GetNodesWithParent();
    for (std::size_t word = 0; word < moving.GetWordCount(); ++word)
    {
        const std::uint64_t children = moving.GetWord(word) & withParent.GetWord(word);
        if (children == 0) continue;
        mStored.GrowTo(mStore.GetCapacity());
        mSheared.ResizeForOverwrite(mStore.GetCapacity());

        Stored* const stored = mStored.data();
        const std::uint32_t frame = mFrame;
        const bool areAllLatest = mBlend == 1 && (GetPinned(word) & children) == 0;
        BitSet::ForEachInWord(word, children, [&](NodeId node) {
            // Parents are usually older than their children, and so already done. But nothing depends on that.
            const Stored& above = stored[mStore.GetParent(node)];
            if (above.frame != frame) StoreWithAncestors(mStore.GetParent(node));

            const Transform& local = mStore.GetLocal(node);
            if (above.isSheared || !CanCompose(above.transform, local) ||
                (!areAllLatest && (IsBlended(node) || IsPinned(node)))) [[unlikely]]
                return StoreChild(node);
            Compose(stored[node].transform, above.transform, local);
            stored[node].frame = frame;
            stored[node].isSheared = false;
        });
    }
}

void DrawnTransforms::StoreWithAncestors(NodeId node)
{
    for (; mStore.HasParent(node) && !IsStored(node); node = mStore.GetParent(node)) mChain.Add(node);
    if (Stored& top = mStored[node]; top.frame != mFrame)
    {
        top.transform = FindInParent(node, top.transform);
        top.frame = mFrame;
        top.isSheared = false;
    }
    while (!mChain.IsEmpty()) StoreChild(mChain.TakeLast());
}

void DrawnTransforms::StoreChild(NodeId node)
{
    const NodeId parent = mStore.GetParent(node);
    Stored& stored = mStored[node];
    const Transform& local = FindInParent(node, stored.transform);
    stored.frame = mFrame;
    stored.isSheared = mStored[parent].isSheared || !CanCompose(mStored[parent].transform, local);
    if (stored.isSheared)
        mSheared[node] = GetStored(parent) * ToPlacement(local);
    else
        Compose(stored.transform, mStored[parent].transform, local);
}

void DrawnTransforms::BeginFrame(float blend)
{
    mBlend = blend;
    ++mFrame;
    StoreMovingChildren();
}

void DrawnTransforms::Pin(NodeId node, const Transform& local)
{
    mPinned.GrowTo(node + 1);
    mPinned.Add(node);
    mPins.GrowTo(node + 1);
    mPins[node] = {local, mFrame + 1};
}

Quaternion DrawnTransforms::GetRotation(NodeId node) const
{
    Quaternion rotation;
    for (; node != kNoNode; node = mStore.GetParent(node)) rotation = GetPinnedOrLocal(node).rotation * rotation;
    return Normalize(rotation);
}

}  // namespace koro::detail
