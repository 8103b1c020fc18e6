// Where each node is drawn this frame: between its last two steps, with its ancestors applied.
//
// A root is cheaper to compute than to look up, so only nodes in a hierarchy are stored. BeginFrame computes the
// moving ones; a resting one keeps what it had when it last moved. Nearly all are stored as a position, a rotation
// and a scale, as a root is, which is quicker to compose and to send than a matrix. Only what is sheared needs one.
#pragma once

#include <koro/Commons/Scene/Detail/TransformStore.h>

#include <algorithm>
#include <cmath>

namespace koro::detail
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

/// Whole numbers compare sooner than floats do. The top bit is the sign.
inline std::uint32_t GetBits(float number)
{
    return std::bit_cast<std::uint32_t>(number);
}

/// Whether an odd number of the three are negative.
inline bool IsMirror(Vector3 scale)
{
    return (GetBits(scale.x) ^ GetBits(scale.y) ^ GetBits(scale.z)) >> 31 != 0;
}

inline bool IsUnturned(const Quaternion& rotation)
{
    return (GetBits(rotation.x) | GetBits(rotation.y) | GetBits(rotation.z)) << 1 == 0;
}

inline float GetStretch(Vector3 scale)
{
    const Vector3 size = Abs(scale);
    return std::copysign(Max(Max(size.x, size.y), size.z), scale.x * scale.y * scale.z);
}

inline Placement operator*(const Placement& outer, const Placement& inner)
{
    return {outer.worldFromLocal * inner.worldFromLocal, outer.stretch * inner.stretch};
}

inline Placement ToPlacement(const Transform& transform)
{
    return {transform.ToAffine(), GetStretch(transform.scale)};
}

/// An uneven scale shears what is turned inside it, and no Transform can say that.
inline bool CanCompose(const Transform& outer, const Transform& inner)
{
    // A scale that has been through a matrix is even only to within its last few bits.
    const auto isLikeX = [&](float other) { return GetBits(other) - GetBits(outer.scale.x) + 8 <= 16; };
    return (isLikeX(outer.scale.y) && isLikeX(outer.scale.z)) || IsUnturned(inner.rotation);
}

/// Makes the Transform whose matrix is outer's times inner's, if CanCompose. The outer scale can then change places
/// with the inner rotation, so T R S * T' R' S' is a move, then R R', then S S'. `product` may be one of the two.
inline void Compose(Transform& product, const Transform& outer, const Transform& inner)
{
    const Float4 turned = RotateVector(std::bit_cast<Float4>(outer.rotation), Load(outer.scale) * Load(inner.position));
    const Float4 position = Load(outer.position) + turned, scale = Load(outer.scale) * Load(inner.scale);
    const auto rotation = std::bit_cast<Float4>(outer.rotation * inner.rotation);
    Store(product.position, position);
    std::memcpy(static_cast<void*>(&product.rotation), &rotation, sizeof rotation);  // in one piece, as it is read
    Store(product.scale, scale);
}

class DrawnTransforms
{
public:
    explicit DrawnTransforms(const TransformStore& store) : mStore(store) {}

    /// For the coming frame, draws a moving node at `local` instead.
    void Pin(NodeId node, const Transform& local);
    /// A `blend` of 0 draws the step before the latest, and 1 the latest. Call it before the store's Settle.
    void BeginFrame(float blend);
    float GetBlend() const { return mBlend; }

    /// Whether the node is drawn anywhere but at its latest step.
    bool IsBlended(NodeId node) const { return mBlend < 1 && mStore.IsUnderway(node); }

    /// Relative to the parent.
    Transform GetLocal(NodeId node) const
    {
        return IsBlended(node) ? Lerp(mStore.GetPrevious(node), mStore.GetLocal(node), mBlend) : mStore.GetLocal(node);
    }
    /// The same, unless it is pinned elsewhere for this frame.
    Transform GetPinnedOrLocal(NodeId node) const { return IsPinned(node) ? mPins[node].local : GetLocal(node); }
    Placement GetInParent(NodeId node) const { return ToPlacement(GetPinnedOrLocal(node)); }

    /// In world space. The node must have been there, with its parent, at BeginFrame.
    Placement Get(NodeId node) const { return mStore.HasParent(node) ? GetStored(node) : GetInParent(node); }
    /// The same with no matrix, for the loops over crowds, or null if it is sheared. It may be kept in `room`.
    const Transform* Find(NodeId node, Transform& room) const
    {
        return mStore.HasParent(node) ? FindChild(node) : &FindInParent(node, room);
    }
    const Transform* FindChild(NodeId node) const
    {
        return mStored[node].isSheared ? nullptr : &mStored[node].transform;
    }
    /// The nodes that have ever been pinned, as a word of a BitSet.
    std::uint64_t GetPinned(std::size_t word) const
    {
        return word < mPinned.GetWordCount() ? mPinned.GetWord(word) : 0;
    }
    /// In world space, with no regard to scale. It walks up the hierarchy, so it suits a camera and not a crowd.
    Quaternion GetRotation(NodeId node) const;

private:
    struct Stored
    {
        Transform transform;
        std::uint32_t frame = 0;
        /// Then mSheared has it instead.
        bool isSheared = false;
    };

    struct Pinned
    {
        Transform local;
        std::uint32_t frame = 0;
    };

    bool IsPinned(NodeId node) const { return node < mPins.size() && mPins[node].frame == mFrame; }
    bool IsStored(NodeId node) const { return mStored[node].frame == mFrame; }
    const Transform& FindInParent(NodeId node, Transform& room) const
    {
        if (IsPinned(node)) [[unlikely]]
            return mPins[node].local;
        return IsBlended(node) ? room = GetLocal(node) : mStore.GetLocal(node);
    }
    Placement GetStored(NodeId node) const
    {
        return mStored[node].isSheared ? mSheared[node] : ToPlacement(mStored[node].transform);
    }
    void StoreMovingChildren();
    [[gnu::noinline]] void StoreWithAncestors(NodeId node);
    [[gnu::noinline]] void StoreChild(NodeId node);

    const TransformStore& mStore;
    float mBlend = 1;
    std::uint32_t mFrame = 0;
    FlatArray<Stored> mStored;
    FlatArray<Placement> mSheared;
    FlatArray<Pinned> mPins;
    BitSet mPinned;
    FlatArray<NodeId> mChain;
};

}  // namespace koro::detail
