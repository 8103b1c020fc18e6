#include <koro/Commons/Render/PosedParts.h>

namespace koro
{

PosedParts::ModelRecord::ModelRecord(const Model& model) : extents(model)
{
    saved.poser.Evaluate(model, {}, 0);
}

void PosedParts::Begin(const RenderScene& scene)
{
    mModels.Sweep();
    mTexture.Clear();
    mScene = &scene;
    ++mFrame;
}

std::span<const PosedParts::Part> PosedParts::Place(NodeId node, const ShownMesh& mesh, const BatchedLook& batched,
                                                    const SizeJudge& judge)
{
    const Look& look = mScene->meshes.GetLooks().Get(mesh.look);
    const Placement& placement = mesh.placement;
    const Model& model = *look.model;
    ModelRecord& record = mModels.Get(look.model, model);
    Stance& stance = TakeStance(node, model, record);

    mParts.Clear();
    const BatchedPart* nextVisible = batched.parts.data();
    for (std::size_t i = 0; i < model.parts.size(); ++i)
    {
        if (!look.parts[i].visible) continue;
        const BatchedPart& part = *nextVisible++;
        const ModelPart& source = model.parts[i];
        const PartExtents& extents = record.extents.parts[i];

        const auto placeMesh = [&] {
            if (&stance == &record.saved) return placement * part.modelFromMesh;
            return placement * Placement::From(stance.poser.GetModelFromNode()[extents.nodes[0].node]);
        };
        Part placed = source.skin >= 0
                          ? PlaceSkinned(mesh, part, extents, stance.poser, judge)
                          : PlaceRigid(mesh, placeMesh(), part, extents.GetMorphReach(stance.poser.GetMorphWeights()));
        WritePose(model, source, stance, placed.instance);
        mParts.Add(placed);
    }
    return mParts;
}

PosedParts::Stance& PosedParts::TakeStance(NodeId node, const Model& model, ModelRecord& record)
{
    const Playback* playback = mScene->playbacks.Find(node);
    if (!playback || (playback->clips.empty() && playback->morphs.empty()))
    {
        if (std::exchange(record.savedFrame, mFrame) != mFrame) record.saved.ForgetSlots(model);
        return record.saved;
    }
    mAnimated.poser.Evaluate(model, *playback, mScene->playbacks.GetLag(*playback, mScene->drawn.GetBlend()));
    mAnimated.ForgetSlots(model);
    return mAnimated;
}

PosedParts::Part PosedParts::PlaceRigid(const ShownMesh& mesh, const Placement& worldFromMesh, const BatchedPart& part,
                                        float morphReach)
{
    return {{part.MakeLook(mesh.tint, mesh.layer), worldFromMesh.worldFromLocal},
            PlaceSphere(worldFromMesh, {part.bounds.center, part.bounds.radius + morphReach}),
            worldFromMesh.stretch < 0,
            false};
}

PosedParts::Part PosedParts::PlaceSkinned(const ShownMesh& mesh, const BatchedPart& part, const PartExtents& extents,
                                          const Poser& poser, const SizeJudge& judge)
{
    // The part as if its main joint carried all of it. That is no bound, so it may say "in view" but never "out of
    // view": only there, at the picture's edge, is every joint looked at.
    const Placement& placement = mesh.placement;
    const SkinJoint& joint = extents.mainJoint;
    Placement carried =
        Placement::From(poser.GetModelFromNode()[static_cast<std::size_t>(joint.node)] * joint.jointFromMesh);
    const bool isMirrored =
        ((carried.stretch != 0 ? carried : part.modelFromMesh).stretch < 0) != (placement.stretch < 0);
    carried.stretch = Max(std::abs(carried.stretch), std::abs(part.modelFromMesh.stretch));
    const Sphere rough = PlaceSphere(placement, PlaceSphere(carried, part.bounds));

    const bool isInView =
        judge.Classify(rough) != kOutOfView ||
        judge.Sees(
            extents.GetBounds(poser.GetModelFromNode(), poser.GetMorphWeights()).Transformed(placement.worldFromLocal));
    return {{part.MakeLook(mesh.tint, mesh.layer), placement.worldFromLocal}, rough, isMirrored, !isInView};
}

void PosedParts::WritePose(const Model& model, const ModelPart& part, Stance& stance, Instance& instance)
{
    if (part.skin >= 0)
    {
        const auto skin = static_cast<std::size_t>(part.skin);
        PoseTexture::Slot& slot = stance.skinSlots[skin];
        if (slot == kUnwritten) slot = mTexture.AddSkin(model.skins[skin], stance.poser.GetModelFromNode());
        instance.look.layerAndSkin |= slot << 8;
    }
    if (const std::size_t targets = part.mesh->morphTargets.size(); targets > 0)
        instance.look.renderLayerAndMorphs |= mTexture.AddMorphs(
            stance.poser.GetMorphWeights().subspan(static_cast<std::size_t>(part.firstMorph), targets));
}

}  // namespace koro
