// The meshes that move go 64 nodes at a time, so that their data stays in the nearest cache: find their places, have
// a MovingBlock judge and pack them all at once, and list each that is seen.
#include <koro/Commons/Render/MeshCuller.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

namespace koro
{

/// For what is large on screen, sheared, or moves among neighbours that rest.
KORO_HOT_LOOP void MeshCuller::AddAlone(const CullRequest& request, NodeId node)
{
    const ShownMesh mesh = request.scene.meshes.GetShown(node, request.scene.drawn);
    const BatchedLook& look = mStock.batches.GetLook(mesh.look);
    const Sphere bounds = PlaceSphere(mesh.placement, look.bounds);
    const int sizeClass = request.judge.Classify(bounds);
    if (sizeClass == kOutOfView || !request.layers.Has(mesh.layer)) return;
    if (!mesh.tint.IsOpaque() || !IsQuick(request.receivers, look, bounds, sizeClass)) return mComplex.Add(node);

    const InstanceCode code =
        mInstances.GetOnly(node, [&] { return mInstances.AddMoving(node, mesh, look.only, sizeClass); });
    mList.AddOpaque(code, DrawList::GetBucket(look.only.batch, std::signbit(mesh.placement.stretch), false, sizeClass));
}

/// Returns the nodes that it found a place for, which are all but the sheared.
KORO_HOT_LOOP std::uint64_t MeshCuller::FindPlaces(const CullRequest& request, std::size_t word, std::uint64_t nodes)
{
    const RenderScene& scene = request.scene;
    const std::uint64_t offset = mStock.moving.GetMarks(word).isOffset;
    const std::uint64_t children = nodes & scene.transforms.GetNodesWithParent().GetWord(word);
    std::uint64_t others = nodes & (offset | scene.drawn.GetPinned(word));

    // Most are roots, which are drawn where the store has them.
    const auto first = static_cast<NodeId>(64 * word);
    const std::size_t count = Min<std::size_t>(scene.transforms.GetCapacity() - first, 64);
    for (std::size_t i = 0; i < count; ++i) mBlock.latest[i] = &scene.transforms.GetLocal(first + i);
    for (std::size_t i = count; i < 64; ++i) mBlock.latest[i] = mBlock.latest[0];

    BitSet::ForEachInWord(word, children, [&](NodeId node) {
        if (const Transform* place = scene.drawn.FindChild(node)) [[likely]]
            mBlock.latest[node % 64] = place;
        else
            others |= std::uint64_t{1} << node % 64;
    });
    BitSet::ForEachInWord(word, others, [&](NodeId node) {
        const std::size_t i = node % 64;
        const Transform* place = scene.drawn.Find(node, mBlock.room[i]);
        if (offset >> i & 1) place = GetLook(request, node).only.Place(place, mBlock.room[i]);
        if (place) [[likely]]
            mBlock.latest[i] = place;
        else
            nodes ^= std::uint64_t{1} << i;
    });

    if (scene.drawn.GetBlend() == 1) return nodes;
    mBlock.earlier = mBlock.latest;
    BitSet::ForEachInWord(word, nodes & ~(children | others), [&](NodeId node) {
        if (scene.transforms.IsUnderway(node)) mBlock.earlier[node % 64] = &scene.transforms.GetPrevious(node);
    });
    return nodes;
}

/// Returns the nodes that are seen but do not fit a SmallInstance.
KORO_HOT_LOOP std::uint64_t MeshCuller::AddSmall(const CullRequest& request, std::size_t word, std::uint64_t nodes)
{
    std::uint64_t large = 0;
    const auto addEach = [&](auto add) {
        BitSet::ForEachInWord(0, nodes, [&](std::size_t i) {
            const DrawList::Bucket bucket = mBlock.buckets[i];
            if (bucket == MovingBlock::kUnseen) return;
            if (bucket == MovingStyles::kNotSmall || !add(i, bucket)) [[unlikely]]
                large |= std::uint64_t{1} << i;
        });
    };
    ViewInstances::SmallWriter instances(mInstances, 64);
    DrawList::OpaqueWriter list(mList, 64);
    if (!mInstances.IsShared())
        addEach([&](std::size_t i, DrawList::Bucket bucket) {
            list.Add(instances.Add(mBlock.instances[i]), bucket);
            return true;
        });
    else  // a shadow map may have added it already, and the sun's maps must be fitted round it
        addEach([&](std::size_t i, DrawList::Bucket bucket) {
            const auto node = static_cast<NodeId>(64 * word + i);
            if (request.receivers &&
                !IsQuick(request.receivers, GetLook(request, node), mBlock.spheres.Get(i), mBlock.sizeClasses[i]))
                return false;
            list.Add(mInstances.GetOnly(node, [&] { return instances.Add(mBlock.instances[i]); }), bucket);
            return true;
        });
    return large;
}

/// Returns the nodes that are left for AddAlone.
std::uint64_t MeshCuller::AddBlock(const CullRequest& request, std::size_t word, std::uint64_t nodes)
{
    const std::uint64_t placed = FindPlaces(request, word, nodes);
    mBlock.Judge({mStock.moving.GetRows(word), mStock.moving.FindCenters(word), request.judge, request.layers,
                  request.scene.drawn.GetBlend(), mInstances.GetSmallBelow()},
                 placed);
    return AddSmall(request, word, placed) | (nodes & ~placed);
}

void MeshCuller::AddMoving(const CullRequest& request)
{
    constexpr int kFewestForBlock = 20;
    const BitSet& moving = request.scene.transforms.GetMoving();
    for (std::size_t word = 0; word < moving.GetWordCount(); ++word)
    {
        if (moving.GetWord(word) == 0) continue;
        std::uint64_t nodes = moving.GetWord(word) & mStock.moving.GetMarks(word).isShown;
        if (std::popcount(nodes) >= kFewestForBlock) nodes = AddBlock(request, word, nodes);
        BitSet::ForEachInWord(word, nodes, [&](NodeId node) { AddAlone(request, node); });
    }
}

}  // namespace koro
