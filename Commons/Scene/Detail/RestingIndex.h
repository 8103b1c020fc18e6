// The meshes that are not moving, filed in small clusters of neighbours, so that one box test can discard a whole
// cluster. Adding and removing are quick at any size and in any order, and nothing is ever rebuilt.
//
// Each cluster owns a stretch of the Morton curve, a path through space that keeps near points mostly near. A full
// cluster splits at the coarsest grid line that runs through it, as an octree's cell would.
#pragma once

#include <koro/Commons/Core/Detail/FlatArray.h>
#include <koro/Commons/Math/Box.h>
#include <koro/Commons/Math/Sphere.h>
#include <koro/Commons/Scene/Detail/DrawnTransforms.h>
#include <koro/Commons/Scene/Detail/LinearTint.h>
#include <koro/Commons/Scene/Detail/LookTable.h>

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace koro::detail
{

/// Bounding spheres laid out so that a loop tests several with each instruction.
struct SphereBlock
{
    static constexpr std::uint32_t kSize = 128;

    Sphere Get(std::size_t i) const { return {{x[i], y[i], z[i]}, radius[i]}; }
    void Set(std::size_t i, const Sphere& sphere)
    {
        x[i] = sphere.center.x;
        y[i] = sphere.center.y;
        z[i] = sphere.center.z;
        radius[i] = sphere.radius;
    }

    float x[kSize];
    float y[kSize];
    float z[kSize];
    float radius[kSize];
};

inline Sphere PlaceSphere(const Placement& placement, const Sphere& local)
{
    return {placement.worldFromLocal.TransformPoint(local.center), local.radius * std::abs(placement.stretch)};
}

/// All that is needed to draw one.
struct ShownMesh
{
    Placement placement;
    /// With the actor's opacity.
    LinearTint tint;
    LookId look = kNoLook;
    int layer = 0;
};

/// The little that culling needs of a resting mesh, kept apart so that it reads nothing else.
struct RestingTag
{
    NodeId node;
    LookId look;
    /// Differs each time that a mesh comes to rest.
    std::uint32_t serial;
    std::uint8_t layer;
    bool isMirrored;
    bool isOpaque;
};

class RestingIndex
{
public:
    struct Cluster
    {
        std::uint32_t count = 0;
        SphereBlock spheres;
        RestingTag tags[SphereBlock::kSize];
        ShownMesh meshes[SphereBlock::kSize];
    };

    void Add(NodeId node, const ShownMesh& mesh, const Sphere& worldBounds);
    /// Does nothing if the node is not here.
    void Remove(NodeId node);

    /// Null if the node is not here.
    const ShownMesh* Find(NodeId node) const;
    std::size_t GetCount() const { return mCount; }
    /// Rises with each Add and Remove.
    std::uint64_t GetVersion() const { return mVersion; }

    /// The nodes that have been added, oldest first, for a copy on the GPU to catch up with. When most of them have
    /// left again, the list is emptied and a new era begins.
    std::span<const NodeId> GetArrivals() const { return mArrivals; }
    std::uint32_t GetEra() const { return mEra; }

    /// A box around each cluster. An unused cluster's is empty.
    const std::vector<Box>& GetBoxes() const { return mBoxes; }
    const Cluster& GetCluster(std::size_t index) const { return *mClusters[index]; }

private:
    using Stretches = std::multimap<std::uint64_t, std::uint32_t>;  // where a cluster's stretch starts -> its index

    Stretches::iterator OpenCluster(std::uint64_t start);
    void Split(std::uint32_t index);
    void Append(std::uint32_t index, const RestingTag& tag, const ShownMesh& mesh, const Sphere& bounds);

    std::vector<Box> mBoxes;
    std::vector<std::unique_ptr<Cluster>> mClusters;
    std::vector<Stretches::iterator> mStretchOf;
    std::vector<std::uint32_t> mFree;
    Stretches mStretches;
    FlatArray<std::uint32_t> mPlaceOf;  // by node: cluster * SphereBlock::kSize + slot
    FlatArray<NodeId> mArrivals;
    std::size_t mCount = 0;
    std::uint64_t mVersion = 0;
    std::uint32_t mEra = 0;
};

}  // namespace koro::detail
