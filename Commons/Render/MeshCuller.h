// Finds the meshes in view and fills a DrawList with them. These are the loops that run for every moving actor.
//
// They test a block of bounding spheres at a time, and then write an instance only for a mesh that is seen and moves.
#pragma once

#include <koro/Commons/Render/MovingBlock.h>
#include <koro/Commons/Render/Receivers.h>

namespace koro
{

/// What to cull for. It is made for one call.
struct CullRequest
{
    const RenderScene& scene;
    SizeJudge judge;
    RenderLayers layers;
    /// Null for a shadow map or a mask, in which nothing is blended.
    DepthOrder* order = nullptr;
    /// If not null, it is told of what is seen.
    Receivers* receivers = nullptr;
    /// With no order, a part that is more see-through than this is left out. That suits a shadow.
    float leastAlpha = 0.9f;
};

class MeshCuller
{
public:
    MeshCuller(const MeshStock& stock, ViewInstances& instances, DrawList& list)
        : mStock(stock), mInstances(instances), mList(list)
    {
    }

    /// Adds the whole scene.
    void AddAll(const CullRequest& request);
    /// Adds one node, which shows a mesh. This is the way for every look that is not simple: each part is culled, given
    /// its detail level and sorted on its own.
    void AddParts(const CullRequest& request, NodeId node);

private:
    static constexpr int kSmallestWorthLook = GetSizeClass(24);

    void AddMoving(const CullRequest& request);
    void AddAlone(const CullRequest& request, NodeId node);
    std::uint64_t AddBlock(const CullRequest& request, std::size_t word, std::uint64_t nodes);
    std::uint64_t FindPlaces(const CullRequest& request, std::size_t word, std::uint64_t nodes);
    std::uint64_t AddSmall(const CullRequest& request, std::size_t word, std::uint64_t nodes);
    const BatchedLook& GetLook(const CullRequest& request, NodeId node) const
    {
        return mStock.batches.GetLook(request.scene.meshes.Get(node).look);
    }
    void AddResting(const CullRequest& request);
    /// Whether the loops can take it whole. If so, the receivers are told.
    static bool IsQuick(Receivers* receivers, const BatchedLook& look, const Sphere& bounds, int sizeClass)
    {
        if (!look.isSimple || !receivers || !look.only.isLit) return look.isSimple;
        if (sizeClass >= kSmallestWorthLook) return false;
        receivers->IncludeSmall(bounds);
        return true;
    }
    void AddReceiver(Receivers& receivers, const ShownMesh& mesh, const ViewPart& part, int sizeClass) const;

    const MeshStock& mStock;
    ViewInstances& mInstances;
    DrawList& mList;
    // In view, and to go part by part. They wait, so that the loops stay small.
    FlatArray<NodeId> mComplex;
    MovingBlock mBlock{};
};

}  // namespace koro
