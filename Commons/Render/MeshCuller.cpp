#include <koro/Render/MeshCuller.h>

namespace koro
{

void MeshCuller::Run(const RenderScene& scene, const SizeJudge& judge)
{
    mList.Begin(mBatches);
    mMoving.Clear();
    mResting.Clear();
    BookMoving(scene, judge);
    BookResting(scene.meshes.GetResting(), judge);

    mList.Arrange(mBatches);
    for (const auto [node, bucket] : mMoving)
    {
        const MeshEntry& entry = scene.meshes.Get(node);
        Write(bucket, entry.look, scene.drawn.Get(node).worldFromLocal, entry.tint);
    }
    for (const auto [mesh, bucket] : mResting) Write(bucket, mesh->look, mesh->placement.worldFromLocal, mesh->tint);
}

void MeshCuller::BookMoving(const RenderScene& scene, const SizeJudge& judge)
{
    SphereBlock spheres;
    NodeId nodes[SphereBlock::kSize];
    bool isMirrored[SphereBlock::kSize];
    std::uint32_t count = 0;

    const auto bookBlock = [&] {
        int sizeClasses[SphereBlock::kSize];
        judge.Classify(spheres, count, sizeClasses);
        for (std::uint32_t i = 0; i < count; ++i)
        {
            if (sizeClasses[i] == kOutOfView) continue;
            const MeshEntry& entry = scene.meshes.Get(nodes[i]);
            const BatchedLook& look = mBatches.GetLook(entry.look);
            if (look.isSimple && entry.tint.IsOpaque())
                mMoving.Add({nodes[i], mList.Book(look.only.batch, isMirrored[i], sizeClasses[i])});
            else
                AddParts(nodes[i], look, scene.drawn.Get(nodes[i]), entry.tint, judge);
        }
        count = 0;
    };

    scene.transforms.ForEachMoving([&](NodeId node) {
        const LookId lookId = scene.meshes.Get(node).look;
        if (lookId == kNoLook || scene.transforms.IsHidden(node)) return;

        const BatchedLook& look = mBatches.GetLook(lookId);
        float stretch;
        if (look.isCentred && !scene.transforms.HasParent(node))
        {
            const Transform local = scene.drawn.GetLocal(node);
            stretch = GetStretch(local.scale);
            spheres.Set(count, {local.position, look.bounds.radius * std::abs(stretch)});
        }
        else
        {
            const Placement placement = scene.drawn.Get(node);
            stretch = placement.stretch;
            spheres.Set(count, PlaceSphere(placement, look.bounds));
        }
        nodes[count] = node;
        isMirrored[count] = stretch < 0;
        if (++count == SphereBlock::kSize) bookBlock();
    });
    bookBlock();
}

void MeshCuller::BookResting(const RestingIndex& resting, const SizeJudge& judge)
{
    const std::vector<Box>& boxes = resting.GetBoxes();
    for (std::size_t index = 0; index < boxes.size(); ++index)
    {
        if (!judge.Sees(boxes[index])) continue;
        const RestingIndex::Cluster& cluster = resting.GetCluster(index);
        int sizeClasses[SphereBlock::kSize];
        judge.Classify(cluster.spheres, cluster.count, sizeClasses);
        for (std::uint32_t i = 0; i < cluster.count; ++i)
        {
            if (sizeClasses[i] == kOutOfView) continue;
            const RestingMesh& mesh = cluster.meshes[i];
            const BatchedLook& look = mBatches.GetLook(mesh.look);
            if (look.isSimple && mesh.tint.IsOpaque())
                mResting.Add({&mesh, mList.Book(look.only.batch, mesh.placement.stretch < 0, sizeClasses[i])});
            else
                AddParts(cluster.nodes[i], look, mesh.placement, mesh.tint, judge);
        }
    }
}

inline void MeshCuller::Write(DrawList::Bucket bucket, LookId look, const Affine& worldFromModel, LinearTint tint)
{
    const BatchedPart& part = mBatches.GetLook(look).only;
    mList.TakePlace(bucket) =
        part.MakeInstance(part.isOffset ? worldFromModel * part.modelFromMesh.worldFromLocal : worldFromModel, tint);
}

}  // namespace koro
