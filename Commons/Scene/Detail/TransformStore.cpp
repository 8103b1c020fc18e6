#include <koro/Commons/Scene/Detail/TransformStore.h>

namespace koro::detail
{

NodeId TransformStore::Add()
{
    if (mFree.IsEmpty())
    {
        const std::size_t count = mNodes.size() + 1;
        mFree.Add(static_cast<NodeId>(count - 1));
        mNodes.ResizeForOverwrite(count);
        mPrevious.ResizeForOverwrite(count);
        mLinks.ResizeForOverwrite(count);
        mJumps.ResizeForOverwrite(count);
        for (BitSet* set : {&mMoving, &mWithParent, &mRestyling, &mRestyled}) set->GrowTo(count);
    }
    const NodeId node = mFree.TakeLast();
    if (!mFree.IsEmpty()) Prefetch(mFree.end()[-1]);  // spawns come in runs
    mNodes[node] = {.editedStep = mStep};
    if (node < mHeritages.size()) mHeritages[node] = {};
    mMoving.Add(node);
    Restyle(node);
    return node;
}

void TransformStore::Remove(NodeId node)
{
    // The children are about to go too, so nothing below them is brought up to date.
    while (GetFirstChild(node) != kNoNode) Unlink(GetFirstChild(node));
    Unlink(node);
    mMoving.Remove(node);
    mFree.Add(node);
}

void TransformStore::Snap(NodeId node)
{
    Touch(node);
    if (mNodes[node].lastEdit == Edit::Moved) mNodes[node].lastEdit = Edit::Snapped;
    Set(node, kHasSnapped, true);
    mJumps[node] = ++mJumpCount;
}

std::uint64_t TransformStore::GetLatestJump(NodeId node) const
{
    std::uint64_t latest = 0;
    for (; node != kNoNode; node = GetParent(node))
        if (Has(node, kHasSnapped)) latest = Max(latest, mJumps[node]);
    return latest;
}

bool TransformStore::HasJumped(NodeId node) const
{
    for (; node != kNoNode; node = GetParent(node))
        if (HasJustSnapped(node)) return true;
    return false;
}

void TransformStore::SetParent(NodeId node, NodeId parent)
{
    Snap(node);  // its previous transform was relative to another parent
    Unlink(node);
    if (parent != kNoNode)
    {
        EditLinks(node).parent = parent;
        NodeId& first = EditLinks(parent).firstChild;
        if (first == kNoNode)
            first = node;
        else
            mLinks[mLinks[node].previous = mLinks[first].previous].next = node;
        mLinks[first].previous = node;
        Set(node, kHasParent, true);
        mWithParent.Add(node);
    }
    SpreadHidden(node);
    if (!mHeritages.IsEmpty()) SpreadHeritage(node);
}

TransformStore::Links& TransformStore::EditLinks(NodeId node)
{
    if (!Has(node, kHasLinks)) mLinks[node] = {};
    Set(node, kHasLinks, true);
    return mLinks[node];
}

void TransformStore::Unlink(NodeId node)
{
    if (!HasParent(node)) return;
    Links& links = mLinks[node];
    NodeId& first = mLinks[links.parent].firstChild;
    mLinks[links.next != kNoNode ? links.next : first].previous = links.previous;
    (first == node ? first : mLinks[links.previous].next) = links.next;
    links = {.firstChild = links.firstChild};
    Set(node, kHasParent, false);
    mWithParent.Remove(node);
}

bool TransformStore::IsInSubtree(NodeId node, NodeId root) const
{
    // The climb to `root` is shorter than its subtree is large. Stopping there keeps building a long chain linear.
    WalkSubtree(root, [&](NodeId) {
        if (node == root || node == kNoNode) return false;
        node = GetParent(node);
        return true;
    });
    return node == root;
}

const TransformStore::CachedWorld& TransformStore::Cache(NodeId node) const
{
    mWorlds.ResizeForOverwrite(mNodes.size());
    for (NodeId up = node; up != kNoNode && !Has(up, kWorldCached); up = GetParent(up)) mChain.Add(up);
    while (!mChain.IsEmpty())
    {
        const NodeId down = mChain.TakeLast();
        const Transform& local = GetLocal(down);
        CachedWorld world{local.ToAffine(), local.rotation};
        if (HasParent(down))
        {
            const CachedWorld& parent = mWorlds[GetParent(down)];
            world = {parent.matrix * world.matrix, Normalize(parent.rotation * world.rotation)};
        }
        mWorlds[down] = world;
        Set(down, kWorldCached, true);
    }
    return mWorlds[node];
}

void TransformStore::Disturb(NodeId root)
{
    WalkSubtree(root, [this](NodeId node) {
        const unsigned flags = mNodes[node].flags;
        Set(node, kResting | kWorldCached | kWatched, false);
        if (flags & kWatched) mDisturbed.Add(node);
        if (flags & kResting)
        {
            mMoving.Add(node);
            mWoken.Add(node);
        }
        return (flags & (kResting | kWorldCached)) != 0;
    });
}

bool TransformStore::IsIdle(NodeId node) const
{
    // What has moved once is likely to move again, so it waits longer: resting and waking cost more than a frame.
    constexpr std::uint32_t kStepsBeforeRest = 20;
    return mStep - mNodes[node].editedStep >= (mNodes[node].lastEdit == Edit::Made ? 1 : kStepsBeforeRest);
}

void TransformStore::Settle(FlatArray<NodeId>& woken, FlatArray<NodeId>& rested)
{
    ++mStyleRound;
    mRestyled.Swap(mRestyling);
    mRestyling.Clear();

    woken.Clear();
    woken.Swap(mWoken);
    rested.Clear();

    const auto restIfIdle = [&](NodeId node) {
        if (Has(node, kResting) || !IsIdle(node)) return false;
        Set(node, kResting, true);
        mMoving.Remove(node);
        rested.Add(node);
        return true;
    };
    const auto consider = [&](NodeId node) {
        if (IsIdle(node) && (!HasParent(node) || Has(GetParent(node), kResting))) WalkSubtree(node, restIfIdle);
    };

    // Each call looks at a quarter of the nodes, which also spreads a new level's filing over a few frames.
    constexpr std::size_t kTurns = 4;
    const auto turn = static_cast<std::size_t>(mStyleRound % kTurns);
    const std::size_t words = mMoving.GetWordCount();
    for (std::size_t word = words * turn / kTurns; word < words * (turn + 1) / kTurns; ++word)
        BitSet::ForEachInWord(word, mMoving.GetWord(word), consider);
}

}  // namespace koro::detail
