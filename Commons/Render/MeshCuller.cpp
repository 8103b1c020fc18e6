#include <koro/Commons/Render/MeshCuller.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

namespace koro
{

KORO_HOT_LOOP void MeshCuller::AddResting(const CullRequest& request)
{
    const RestingIndex& resting = request.scene.meshes.GetResting();
    const std::vector<Box>& boxes = resting.GetBoxes();
    for (std::size_t index = 0; index < boxes.size(); ++index)
    {
        if (!request.judge.Sees(boxes[index])) continue;
        const RestingIndex::Cluster& cluster = resting.GetCluster(index);
        int sizeClasses[SphereBlock::kSize];
        request.judge.Classify(cluster.spheres, cluster.count, sizeClasses);
        DrawList::OpaqueWriter list(mList, cluster.count);
        mComplex.MakeRoom(cluster.count);
        for (std::uint32_t i = 0; i < cluster.count; ++i)
        {
            const RestingTag& tag = cluster.tags[i];
            if (sizeClasses[i] == kOutOfView || !request.layers.Has(tag.layer)) continue;
            const BatchedLook& look = mStock.batches.GetLook(tag.look);
            if (tag.isOpaque && IsQuick(request.receivers, look, cluster.spheres.Get(i), sizeClasses[i]))
                list.Add(mStock.resting.GetCode(tag.node),
                         DrawList::GetBucket(look.only.batch, tag.isMirrored, true, sizeClasses[i]));
            else
                mComplex.AddInRoom(tag.node);
        }
    }
}

void MeshCuller::AddAll(const CullRequest& request)
{
    if (request.scene.meshes.GetCount() == 0) return;
    mComplex.Clear();
    AddMoving(request);
    AddResting(request);
    for (const NodeId node : mComplex) AddParts(request, node);
}

}  // namespace koro
