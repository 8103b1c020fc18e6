#include <koro/Commons/Render/ViewInstances.h>

namespace koro
{

static_assert(sizeof(Instance) == 64 && sizeof(SmallInstance) == 32);

void ViewInstances::Begin(const RenderScene& scene, bool isShared)
{
    // With few on the move there is little to save, and they keep every bit.
    constexpr std::size_t kCrowd = 1000;
    mMovingCount = scene.meshes.GetCount() - scene.meshes.GetResting().GetCount();
    mSmallBelow = mMovingCount >= kCrowd ? GetSizeClass(SmallInstance::kLargestPixelRadius) : 0;

    mDrawn = &scene.drawn;
    mPosed.Begin(scene);
    mInstances.Clear();
    mKeptParts = 0;
    mIsShared = isShared;
    ++mView;
    if (isShared) mMemos.GrowTo(scene.transforms.GetCapacity());
}

InstanceCode ViewInstances::Add(const Instance& instance)
{
    const auto place = static_cast<InstanceCode>(mInstances.size());
    mInstances.ResizeForOverwrite(place + 2);
    std::memcpy(static_cast<void*>(&mInstances[place]), &instance, sizeof instance);
    return 2 * place;
}

std::span<const ViewPart> ViewInstances::GetParts(NodeId node, const ShownMesh& mesh, bool isResting,
                                                  const SizeJudge& judge)
{
    const BatchedLook& look = mStock.batches.GetLook(mesh.look);
    const bool mayBeKept = mIsShared && !(look.isSimple && mesh.tint.IsOpaque());
    if (mayBeKept && mMemos[node].view == mView)
    {
        const std::span parts(mParts.data() + mMemos[node].first, look.parts.size());
        for (ViewPart& part : parts) part.isUnseen = false;  // that was another judge's word
        return parts;
    }

    const std::size_t first = mKeptParts, instanceCount = mInstances.size();
    mParts.ResizeForOverwrite(first);
    if (look.isPosed)
        AddPosedParts(node, mesh, judge);
    else
        AddRigidParts(node, mesh, isResting, judge);
    if (mayBeKept && mInstances.size() > instanceCount)
    {
        mMemos[node] = {mView, static_cast<std::uint32_t>(first)};
        mKeptParts = mParts.size();
    }
    return std::span(mParts).subspan(first);
}

InstanceCode ViewInstances::AddMoving(NodeId node, const ShownMesh& mesh, const BatchedPart& part, int sizeClass)
{
    const InstanceLook look = part.MakeLook(mesh.tint, mesh.layer);
    SmallLook smallLook;
    Transform room;
    const Transform* place =
        sizeClass < mSmallBelow && smallLook.Pack(look) ? part.Place(mDrawn->Find(node, room), room) : nullptr;
    if (!place || !SmallInstance::Holds(place->scale)) return Add({look, part.Place(mesh.placement.worldFromLocal)});
    return SmallWriter(*this, 1).Add(SmallInstance::Pack(*place, smallLook));
}

void ViewInstances::AddRigidParts(NodeId node, const ShownMesh& mesh, bool isResting, const SizeJudge& judge)
{
    const BatchedLook& look = mStock.batches.GetLook(mesh.look);
    for (std::size_t i = 0; i < look.parts.size(); ++i)
    {
        const BatchedPart& part = look.parts[i];
        const Sphere bounds = PlaceSphere(mesh.placement, part.boundsInModel);
        const auto add = [&] {
            return isResting ? Add({part.MakeLook(mesh.tint, mesh.layer), part.Place(mesh.placement.worldFromLocal)})
                             : AddMoving(node, mesh, part, judge.Measure(bounds));
        };

        // Those that are seen through are drawn in one order, which would be cut up if they lay in two tables.
        const bool isOpaque = mesh.tint.IsOpaque() && !part.isTranslucent;
        const InstanceCode code = isOpaque && isResting       ? mStock.resting.GetCode(node, i)
                                  : isOpaque && look.isSimple ? GetOnly(node, add)
                                                              : add();
        mParts.Add({&part, bounds, code, isOpaque && isResting, mesh.placement.stretch * part.modelFromMesh.stretch < 0,
                    false, false});
    }
}

void ViewInstances::AddPosedParts(NodeId node, const ShownMesh& mesh, const SizeJudge& judge)
{
    const BatchedLook& look = mStock.batches.GetLook(mesh.look);
    const BatchedPart* source = look.parts.data();
    for (const PosedParts::Part& part : mPosed.Place(node, mesh, look, judge))
    {
        mParts.Add({source, part.bounds, Add(part.instance), false, part.isMirrored,
                    mStock.batches.GetBatch(source->batch).isSkinned, part.isUnseen});
        ++source;
    }
}

void ViewInstances::Upload()
{
    CheckInstanceCount(mGl, mInstances.size());
    // Room for all that move, at the size that most take, and in steps, so that a steady scene needs no new storage.
    const std::size_t most = (mSmallBelow > 0 ? 2 : 4) * mMovingCount;
    const std::size_t texels = Max(Max(2 * mInstances.size(), most), 2 * TableTexture::kColumns);
    mTables.Take(std::bit_ceil(texels), mGl, MeshProgram::kInstanceUnit).Write(0, mInstances);
    mPosed.GetTexture().Upload();
}

}  // namespace koro
