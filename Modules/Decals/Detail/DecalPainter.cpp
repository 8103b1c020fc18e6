#include <koro/Modules/Decals/Detail/DecalPainter.h>

#include <koro/Modules/Decals/Detail/DecalCutter.h>
#include <koro/Modules/Probing/Detail/Prober.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr Box kDecalCube{{-1, -1, -1}, {1, 1, 1}};

/// `size` is that of the numbers that they were worked out from.
bool IsAlike(const Affine& a, const Affine& b, float size)
{
    for (int column = 0; column < 3; ++column)
        if (DistanceSquared(a.GetColumn(column), b.GetColumn(column)) > 1e-9f * LengthSquared(a.GetColumn(column)))
            return false;
    return Distance(a.GetTranslation(), b.GetTranslation()) <= 1e-5f * size;
}

}  // namespace

DecalPainter::DecalPainter(Actor& actor, Material material, int order, const DecalConfig& config)
    : mActor(actor), mScene(actor.GetWorld().GetRenderScene()), mMaterial(std::move(material)), mOrder(order),
      mConfig(config), mNode(mScene.transforms.Add())
{
    const float reach = config.reach > 0 ? config.reach : Min(config.size.x, config.size.y) / 4;
    mActorFromCube = Transform{.scale = {config.size.x / 2, config.size.y / 2, reach}}.ToAffine();
    mScene.transforms.SetParent(mNode, actor.GetNode());
    mScene.meshes.Claim(mNode);
}

DecalPainter::~DecalPainter()
{
    Wear(nullptr);
    mScene.meshes.Remove(mNode);
    mScene.transforms.Remove(mNode);
}

void DecalPainter::Aim(const Affine& worldFromDecal)
{
    if (const std::optional<Affine> actorFromWorld = Inverse(mScene.transforms.GetWorld(mActor.GetNode())))
        mActorFromCube = *actorFromWorld * worldFromDecal * mActorFromCube;
}

void DecalPainter::Wear(const MeshRef& mesh)
{
    if (std::exchange(mWorn, mesh) == mesh) return;
    Material material = mMaterial;
    material.decalOrder = mOrder;
    LookTable& looks = mScene.meshes.GetLooks();
    const LookId old = std::exchange(mLook, mesh ? looks.Acquire(Model::Create(mesh, material)) : kNoLook);
    if (old != kNoLook) looks.Release(old);
    if (old != mLook) mScene.meshes.Edit(mNode).look = mLook;
}

void DecalPainter::Wipe()
{
    Wear(mMesh = nullptr);
    Forget();
}

void DecalPainter::SetTint(Color tint)
{
    const LinearTint linear = LinearTint::From(BrightColor::From(tint));
    if (std::exchange(mTint, linear) == linear) return;
    mScene.meshes.Edit(mNode).tint = linear;
    mIsRetinted = true;
}

bool DecalPainter::MayMerge() const
{
    constexpr std::size_t kMostVertices = 512;  // more take longer to copy than to draw
    if (mMaterial.shader || mScene.transforms.IsFaded(mNode) || mMesh->vertices.size() > kMostVertices) return false;

    // One that hangs on something seen through is drawn in that thing's turn.
    const auto isSeenThrough = [](const PartLook& part) {
        return IsBlended(part.material) || part.material.color.a < 1;
    };
    for (NodeId node = mActor.GetNode(); node != kNoNode; node = mScene.transforms.GetParent(node))
    {
        if (!mScene.meshes.IsClaimed(node)) continue;
        const MeshEntry& host = mScene.meshes.Get(node);
        if (!host.tint.IsOpaque() || std::ranges::any_of(mScene.meshes.GetLooks().Get(host.look).parts, isSeenThrough))
            return false;
    }
    return true;
}

bool DecalPainter::LooksLike(const DecalPainter& other) const
{
    return mTint == other.mTint && mScene.transforms.GetLayer(mNode) == mScene.transforms.GetLayer(other.mNode) &&
           mMaterial == other.mMaterial;
}

/// Where this frame shows a node. The scene has not worked that out yet.
Affine DecalPainter::GetWorld(NodeId node, float blend) const
{
    const TransformStore& transforms = mScene.transforms;
    if (blend == 1 || !transforms.GetMoving().Contains(node)) return transforms.GetWorld(node);
    Affine world;
    for (; node != kNoNode; node = transforms.GetParent(node))
    {
        const Transform& local = transforms.GetLocal(node);
        world =
            (transforms.IsUnderway(node) ? Lerp(transforms.GetPrevious(node), local, blend) : local).ToAffine() * world;
    }
    return world;
}

bool DecalPainter::MayPaint(NodeId node) const
{
    const TransformStore& transforms = mScene.transforms;
    if (!mScene.meshes.IsClaimed(node) || !transforms.IsShownIn(node, mConfig.layers) ||
        transforms.GetOpacity(node) == 0)
        return false;
    const Look& look = mScene.meshes.GetLooks().Get(mScene.meshes.Get(node).look);
    if (!look.model || look.reach > 0 || IsDecal(look)) return false;

    const auto isAbove = [&](NodeId upper, NodeId lower) {
        while (lower != kNoNode && lower != upper) lower = transforms.GetParent(lower);
        return lower == upper;
    };
    if (mConfig.target.IsEmpty()) return !isAbove(node, mActor.GetNode());
    return mConfig.target && isAbove(mConfig.target->GetNode(), node);
}

std::vector<NodeId> DecalPainter::FindNear(const Box& bounds) const
{
    std::vector<NodeId> nodes;
    const TransformStore& transforms = mScene.transforms;
    const auto add = [&](NodeId node) {
        const LookId look = mScene.meshes.IsClaimed(node) ? mScene.meshes.Get(node).look : kNoLook;
        if (look != kNoLook &&
            mScene.meshes.GetLooks().Get(look).bounds.Transformed(transforms.GetWorld(node)).Intersects(bounds) &&
            MayPaint(node))
            nodes.push_back(node);
        return true;
    };
    if (!mConfig.target.IsEmpty())
    {
        if (mConfig.target) transforms.WalkSubtree(mConfig.target->GetNode(), add);
        return nodes;
    }

    const BitSet& moving = transforms.GetMoving();
    for (std::size_t word = 0; word < moving.GetWordCount(); ++word)
        BitSet::ForEachInWord(word, moving.GetWord(word), add);
    const RestingIndex& resting = mScene.meshes.GetResting();
    for (std::size_t index = 0; index < resting.GetBoxes().size(); ++index)
        if (const RestingIndex::Cluster& cluster = resting.GetCluster(index);
            resting.GetBoxes()[index].Intersects(bounds))
            for (std::uint32_t i = 0; i < cluster.count; ++i)
                if (cluster.spheres.Get(i).Intersects(bounds) && !moving.Contains(cluster.tags[i].node))
                    add(cluster.tags[i].node);
    return nodes;
}

bool DecalPainter::IsCurrent(const Affine& worldFromActor, const Affine& actorFromWorld, float blend) const
{
    const bool rides = mConfig.target && mMesh;
    const float size = Length(worldFromActor.GetTranslation()) + MaxStretch(worldFromActor * mActorFromCube);
    if (!mPaintedFrom || (!rides && !IsAlike(*mPaintedFrom, worldFromActor, size / 10))) return false;
    return std::ranges::all_of(mCanvases, [&](const Canvas& canvas) {
        if (canvas.isAway) return !MayPaint(canvas.node);
        return MayPaint(canvas.node) &&
               mScene.meshes.GetLooks().Get(mScene.meshes.Get(canvas.node).look).model == canvas.model.lock() &&
               IsAlike(canvas.actorFromModel, actorFromWorld * GetWorld(canvas.node, blend),
                       size * MaxStretch(actorFromWorld));
    });
}

bool DecalPainter::CatchUp(float blend)
{
    const BitSet& moving = mScene.transforms.GetMoving();
    const auto rests = [&](const Canvas& canvas) {
        return !moving.Contains(canvas.node) && mScene.meshes.IsClaimed(canvas.node);
    };
    if (mPaintedFrom && !moving.Contains(mActor.GetNode()) && std::ranges::all_of(mCanvases, rests))
        return std::exchange(mIsRetinted, false);
    if (mScene.transforms.IsHidden(mNode))
    {
        const bool hadMesh = mMesh != nullptr;
        Wipe();
        return hadMesh;
    }

    const Affine worldFromActor = GetWorld(mActor.GetNode(), blend);
    const std::optional<Affine> actorFromWorld = Inverse(worldFromActor);
    if (actorFromWorld && !IsCurrent(worldFromActor, *actorFromWorld, blend))
        Paint(worldFromActor, *actorFromWorld, blend);
    return true;
}

void DecalPainter::Paint(const Affine& worldFromActor, const Affine& actorFromWorld, float blend)
{
    mPaintedFrom = worldFromActor;
    std::erase_if(mCanvases,
                  [&](const Canvas& old) { return !mScene.meshes.IsClaimed(old.node) || MayPaint(old.node); });
    for (Canvas& canvas : mCanvases) canvas.isAway = true;
    const Affine worldFromCube = worldFromActor * mActorFromCube;
    DecalCutter cutter(worldFromCube, actorFromWorld);
    ShapeCache& cache = Prober::Of(mActor.GetWorld()).GetCache();
    for (const NodeId node : FindNear(kDecalCube.Transformed(worldFromCube)))
    {
        const Look& look = mScene.meshes.GetLooks().Get(mScene.meshes.Get(node).look);
        const Affine worldFromModel = GetWorld(node, blend);
        const std::size_t before = cutter.CountVertices();
        for (std::size_t i = 0; i < look.parts.size(); ++i)
        {
            const ModelPart& part = look.model->parts[i];
            const Affine worldFromMesh = worldFromModel * part.modelFromMesh;
            const std::optional<Affine> meshFromWorld = Inverse(worldFromMesh);
            if (!look.parts[i].visible || part.skin >= 0 || !meshFromWorld) continue;
            const Box reach = kDecalCube.Transformed(*meshFromWorld * worldFromCube);
            if (!reach.Intersects(part.mesh->bounds)) continue;
            cutter.Place(*part.mesh, worldFromMesh, look.parts[i].material.doubleSided);
            cache.trees.Get(part.mesh, *part.mesh).Walk(reach, [&](std::uint32_t triangle) { cutter.Add(triangle); });
        }
        if (cutter.CountVertices() > before) mCanvases.push_back({node, look.model, actorFromWorld * worldFromModel});
    }
    Wear(mMesh = cutter.Finish());
}

}  // namespace koro
