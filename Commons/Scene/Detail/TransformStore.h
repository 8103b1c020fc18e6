// Where everything is. Each actor is one node: an index into the parallel arrays here. The World owns the store.
//
// A node is either moving or resting. Any edit wakes it and all below it, and it rests again once it has been left
// alone for a while. The Renderer recomputes moving nodes every frame and never visits resting ones, so a prop costs
// nothing and nobody has to mark it static.
#pragma once

#include <koro/Commons/Core/Detail/BitSet.h>
#include <koro/Commons/Core/Detail/FlatArray.h>
#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Math/Affine.h>
#include <koro/Commons/Math/Color.h>
#include <koro/Commons/Math/Transform.h>
#include <koro/Commons/Scene/Detail/SceneIds.h>
#include <koro/Commons/Scene/RenderLayers.h>

#include <cstdint>

namespace koro::detail
{

class TransformStore
{
public:
    NodeId Add();
    /// Its children become roots.
    void Remove(NodeId node);
    /// One more than the largest id in use.
    std::size_t GetCapacity() const { return mNodes.size(); }

    void BeginStep() { ++mStep; }

    const Transform& GetLocal(std::size_t node) const { return mNodes[node].local; }
    /// Whether an edit has nothing to wake, and nobody to tell.
    bool IsFreeToEdit(NodeId node) const { return !Has(node, kResting | kWorldCached | kWatched); }
    /// The reference is good until the next Add.
    Transform& EditLocal(NodeId node)
    {
        Node& edited = mNodes[node];
        if (!IsFreeToEdit(node)) [[unlikely]]
            Disturb(node);
        if (edited.editedStep != mStep)
        {
            edited.editedStep = mStep;
            edited.lastEdit = Edit::Moved;
            mPrevious[node] = edited.local;
        }
        return edited.local;
    }
    /// A hint that the node will be edited soon.
    void Prefetch(NodeId node) const
    {
        detail::Prefetch(&mNodes[node]);
        detail::Prefetch(&mNodes[node].lastEdit);
        detail::Prefetch(&mPrevious[node]);
        detail::Prefetch(&mPrevious[node].scale.z);
    }
    /// Counts as an edit without moving anything, for when what the node carries has changed.
    void Touch(NodeId node) { EditLocal(node); }
    /// Draws the node where it is, rather than on its way there, until the next step.
    void Snap(NodeId node);
    /// Whether its last edit was a Snap, in this step or the one before.
    bool HasJustSnapped(NodeId node) const
    {
        return mNodes[node].lastEdit != Edit::Moved && mStep - mNodes[node].editedStep <= 1;
    }

    /// Never stale. A child's is cached until it or an ancestor is edited.
    Affine GetWorld(NodeId node) const { return HasParent(node) ? Cache(node).matrix : GetLocal(node).ToAffine(); }
    Quaternion GetWorldRotation(NodeId node) const
    {
        return HasParent(node) ? Cache(node).rotation : GetLocal(node).rotation;
    }

    /// Whether the node is drawn between GetPrevious and GetLocal.
    bool IsUnderway(NodeId node) const
    {
        return mNodes[node].editedStep == mStep && mNodes[node].lastEdit == Edit::Moved;
    }
    const Transform& GetPrevious(NodeId node) const { return mPrevious[node]; }

    /// Whether the node or an ancestor was last moved by a Snap, in this step or the one before.
    bool HasJumped(NodeId node) const;
    /// A number that changes with each Snap of the node or an ancestor. Gameplay keeps it and compares, and so learns
    /// of a jump however many steps and edits later it looks.
    std::uint64_t GetLatestJump(NodeId node) const;

    /// The next edit to the node or an ancestor puts it on the list that TakeDisturbed gives, and ends the watch. So
    /// physics hears of a body that the game has moved, and never looks at the others.
    void Watch(NodeId node)
    {
        if (HasParent(node)) Cache(node);  // an ancestor's edit reaches only what is cached
        Set(node, kWatched, true);
    }
    bool IsWatched(NodeId node) const { return Has(node, kWatched); }
    /// For a node that is about to be removed: lists those at or below it that are watched.
    void Forewarn(NodeId node)
    {
        if (Has(node, kWatched | kWorldCached)) Touch(node);
    }
    void Unwatch(NodeId node) { Set(node, kWatched, false); }
    /// A node on the list may have been removed since.
    void TakeDisturbed(FlatArray<NodeId>& nodes)
    {
        nodes.Clear();
        nodes.Swap(mDisturbed);
    }

    /// The caller must rule out cycles with IsInSubtree. kNoNode makes the node a root.
    void SetParent(NodeId node, NodeId parent);
    bool HasParent(NodeId node) const { return Has(node, kHasParent); }
    NodeId GetParent(NodeId node) const { return HasParent(node) ? mLinks[node].parent : kNoNode; }
    NodeId GetFirstChild(NodeId node) const { return Has(node, kHasLinks) ? mLinks[node].firstChild : kNoNode; }
    NodeId GetNextSibling(NodeId node) const { return HasParent(node) ? mLinks[node].next : kNoNode; }
    bool IsInSubtree(NodeId node, NodeId root) const;

    /// Calls `visit(node)` on `root` and all below it, parents first; returning false skips that node's children.
    /// It uses no stack, so any depth is safe.
    template <class Visit>
    void WalkSubtree(NodeId root, Visit visit) const;

    void SetHidden(NodeId node, bool hidden);
    bool IsHiddenItself(NodeId node) const { return Has(node, kHiddenItself); }
    /// By itself or by an ancestor.
    bool IsHidden(NodeId node) const { return Has(node, kHidden); }

    /// 0 follows the parent.
    void SetLayer(NodeId node, int layer);
    int GetLayer(NodeId node) const { return mNodes[node].layer; }
    bool IsShownIn(NodeId node, RenderLayers layers) const { return !IsHidden(node) && layers.Has(GetLayer(node)); }

    void SetOpacity(NodeId node, float opacity);
    float GetOwnOpacity(NodeId node) const { return IsFaded(node) ? mHeritages[node].ownOpacity : 1; }
    bool IsFaded(NodeId node) const { return Has(node, kFaded); }
    /// Its own, times its ancestors'.
    float GetOpacity(NodeId node) const { return IsFaded(node) ? mHeritages[node].opacity : 1; }
    Color32 Fade(NodeId node, Color32 color) const
    {
        if (IsFaded(node)) color.a = static_cast<std::uint8_t>(float(color.a) * mHeritages[node].opacity);
        return color;
    }
    /// The highest of the node and its ancestors that is faded, or else the node.
    NodeId GetFadeRoot(NodeId node) const { return IsFaded(node) ? mHeritages[node].fadeRoot : node; }

    /// Notes that something about the node other than its place has changed, for those that keep what they work out.
    void Restyle(NodeId node) { mRestyling.Add(node); }
    /// The nodes that were restyled in this round or the one before, as a word of a BitSet. A round is a frame.
    std::uint64_t GetRestyled(std::size_t word) const { return mRestyled.GetWord(word) | mRestyling.GetWord(word); }
    std::uint64_t GetStyleRound() const { return mStyleRound; }

    const BitSet& GetMoving() const { return mMoving; }
    const BitSet& GetNodesWithParent() const { return mWithParent; }

    /// Reports the nodes that woke since the last call, then lets some idle ones rest and reports those. It starts a
    /// round.
    void Settle(FlatArray<NodeId>& woken, FlatArray<NodeId>& rested);

private:
    static constexpr unsigned kResting = 1;      // implies that the parent rests
    static constexpr unsigned kWorldCached = 2;  // implies that the parent is cached
    static constexpr unsigned kWatched = 4;
    static constexpr unsigned kHasParent = 8;
    static constexpr unsigned kHiddenItself = 16;
    static constexpr unsigned kHidden = 32;
    static constexpr unsigned kFaded = 64;
    // Without these its place in mLinks or mJumps has not been written, so a plain actor costs no memory there.
    static constexpr unsigned kHasLinks = 128;
    static constexpr unsigned kHasSnapped = 256;

    enum class Edit : std::uint8_t
    {
        Moved,
        Snapped,
        Made
    };

    /// All that updating and drawing a plain actor reads, in 48 bytes.
    struct Node
    {
        Transform local{};
        std::uint32_t editedStep = 0;
        mutable std::uint16_t flags = 0;
        std::uint8_t layer = 0;
        Edit lastEdit = Edit::Made;
    };

    struct Links
    {
        NodeId parent = kNoNode;
        NodeId firstChild = kNoNode;
        NodeId next = kNoNode;
        NodeId previous = kNoNode;  // the first child's is the last child
    };

    /// What a node that has been given a layer or an opacity hands down.
    struct Heritage
    {
        int ownLayer = 0;
        float ownOpacity = 1;
        float opacity = 1;
        NodeId fadeRoot = kNoNode;
    };

    struct CachedWorld
    {
        Affine matrix;
        Quaternion rotation;
    };

    bool Has(NodeId node, unsigned anyOf) const { return (mNodes[node].flags & anyOf) != 0; }
    void Set(NodeId node, unsigned flags, bool isOn) const
    {
        std::uint16_t& own = mNodes[node].flags;
        own = static_cast<std::uint16_t>(isOn ? own | flags : own & ~flags);
    }
    Links& EditLinks(NodeId node);
    bool IsIdle(NodeId node) const;
    [[gnu::cold]] void Disturb(NodeId root);
    void Unlink(NodeId node);
    void SpreadHidden(NodeId root);
    void SpreadHeritage(NodeId root);
    const CachedWorld& Cache(NodeId node) const;

    // Apart, because the loops that run for every moving actor read only the first two.
    FlatArray<Node> mNodes;
    FlatArray<Transform> mPrevious;
    FlatArray<Links> mLinks;
    FlatArray<std::uint64_t> mJumps;  // what mJumpCount was at the node's latest Snap
    FlatArray<Heritage> mHeritages;   // empty until one is needed
    BitSet mMoving;
    BitSet mWithParent;
    BitSet mRestyling;
    BitSet mRestyled;
    mutable FlatArray<CachedWorld> mWorlds;
    mutable FlatArray<NodeId> mChain;

    FlatArray<NodeId> mFree;
    FlatArray<NodeId> mWoken;
    FlatArray<NodeId> mDisturbed;
    std::uint32_t mStep = 0;
    std::uint64_t mJumpCount = 0;
    std::uint64_t mStyleRound = 0;
};

template <class Visit>
void TransformStore::WalkSubtree(NodeId root, Visit visit) const
{
    for (NodeId node = root;;)
    {
        if (visit(node) && GetFirstChild(node) != kNoNode)
        {
            node = mLinks[node].firstChild;
            continue;
        }
        while (node != root && mLinks[node].next == kNoNode) node = mLinks[node].parent;
        if (node == root) return;
        node = mLinks[node].next;
    }
}

}  // namespace koro::detail
