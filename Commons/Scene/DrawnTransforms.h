// Where each node is drawn this frame: between its last two steps, with its ancestors applied.
//
// A root is cheaper to compute than to look up, so only nodes in a hierarchy are cached, each once a frame and only
// when asked for. That is why nodes need no parent-first order.
#pragma once

#include <koro/Scene/TransformStore.h>

#include <algorithm>
#include <cmath>

namespace koro
{

/// A matrix with the two facts about it that drawing needs.
struct Placement
{
    static Placement From(const Affine& matrix)
    {
        return {matrix, std::copysign(MaxStretch(matrix), Determinant(matrix))};
    }

    Affine worldFromLocal;
    /// At least the most that the matrix lengthens any vector. Negative if it mirrors.
    float stretch = 1;
};

inline float GetStretch(Vector3 scale)
{
    const Vector3 size = Abs(scale);
    return std::copysign(std::max(std::max(size.x, size.y), size.z), scale.x * scale.y * scale.z);
}

inline Placement operator*(const Placement& outer, const Placement& inner)
{
    return {outer.worldFromLocal * inner.worldFromLocal, outer.stretch * inner.stretch};
}

class DrawnTransforms
{
public:
    explicit DrawnTransforms(const TransformStore& store) : mStore(store) {}

    /// A `blend` of 0 draws the step before the latest, and 1 the latest.
    void BeginFrame(float blend);
    float GetBlend() const { return mBlend; }

    Transform GetLocal(NodeId node) const
    {
        const Transform& local = mStore.GetLocal(node);
        return mBlend < 1 && mStore.IsUnderway(node) ? Lerp(mStore.GetPrevious(node), local, mBlend) : local;
    }

    /// For this frame, draws a node that has a parent at `local` instead. Call it before the node is asked for.
    void Pin(NodeId node, const Transform& local);

    Placement Get(NodeId node) const { return mStore.HasParent(node) ? GetCached(node) : Place(GetLocal(node)); }

    /// In world space, with no regard to scale. It walks up the hierarchy, so it suits a camera and not a crowd.
    Quaternion GetRotation(NodeId node) const;

    const Placement& GetCached(NodeId node) const
    {
        if (!IsCached(node)) Compute(node);
        return mCache[node].placement;
    }

private:
    struct Cached
    {
        Placement placement;
        std::uint32_t frame = 0;
    };

    struct Pinned
    {
        Transform local;
        std::uint32_t frame = 0;
    };

    static Placement Place(const Transform& local) { return {local.ToAffine(), GetStretch(local.scale)}; }
    Transform GetPinnedOrLocal(NodeId node) const
    {
        return node < mPins.size() && mPins[node].frame == mFrame ? mPins[node].local : GetLocal(node);
    }
    bool IsCached(NodeId node) const { return node < mCache.size() && mCache[node].frame == mFrame; }
    void Compute(NodeId node) const;

    const TransformStore& mStore;
    float mBlend = 1;
    std::uint32_t mFrame = 0;
    FlatArray<Pinned> mPins;
    mutable FlatArray<Cached> mCache;
    mutable FlatArray<NodeId> mChain;
};

}  // namespace koro
