#include <koro/Commons/Render/RestingInstances.h>

#include <koro/Commons/Core/Error.h>

#include <fmt/core.h>

namespace koro
{

void CheckInstanceCount(const GlInfo& gl, std::size_t count)
{
    const std::size_t most = Min<std::size_t>(TableTexture::GetMostTexels(gl), 1U << kInstanceTileShift) / 2;
    if (count > most)
        throw Error(fmt::format("the scene's models have {} parts between them, but this GPU holds {}. Join the parts "
                                "that always go together.",
                                count / 2, most / 2));
}

void RestingInstances::Add(NodeId node, const ShownMesh& mesh, const BatchTable& batches)
{
    const BatchedLook& look = batches.GetLook(mesh.look);
    if (look.isPosed) return;
    mFirstCodes.GrowTo(node + 1);
    mFirstCodes[node] = static_cast<InstanceCode>(CountTexels());
    for (const BatchedPart& part : look.parts)
        mWaiting.Add({part.MakeLook(mesh.tint, mesh.layer), part.Place(mesh.placement.worldFromLocal)});
}

void RestingInstances::Update(const RestingIndex& resting, const BatchTable& batches)
{
    const std::span<const NodeId> arrivals = resting.GetArrivals();
    const std::pair eras{resting.GetEra(), batches.GetEra()};
    mWaiting.Clear();
    if (eras == mEras)
        for (const NodeId node : arrivals.subspan(mArrivalCount))
            if (const ShownMesh* mesh = resting.Find(node)) Add(node, *mesh, batches);

    if (eras != mEras || CountTexels() > mTable.GetCapacity())
    {
        mWaiting.Clear();
        mWritten = 0;
        for (std::size_t index = 0; index < resting.GetBoxes().size(); ++index)
        {
            const RestingIndex::Cluster& cluster = resting.GetCluster(index);
            for (std::uint32_t i = 0; i < cluster.count; ++i) Add(cluster.tags[i].node, cluster.meshes[i], batches);
        }
        CheckInstanceCount(mGl, CountTexels() / 2);
        // At least half as much again is left free, so that the next time is far off.
        if (CountTexels() * 3 / 2 >= mTable.GetCapacity())
            mTable.Reserve(Min<std::size_t>(2 * CountTexels() + 8 * TableTexture::kColumns, 1U << kInstanceTileShift));
    }
    if (!mWaiting.IsEmpty()) mTable.Write(4 * mWritten, mWaiting);
    mWritten += mWaiting.size();
    mArrivalCount = arrivals.size();
    mEras = eras;
}

}  // namespace koro
