#include <koro/Commons/Render/MeshPass.h>

namespace koro
{

void MeshPass::BeginFrame(const RenderScene& /*scene*/, FrameStats& /*stats*/)
{
    mStock.binder.Sweep();
    if (mLighting) mLighting->BeginFrame();
}

void MeshPass::Prepare(const RenderScene& scene, const View& view, const Viewport& viewport, ViewNotes& notes,
                       FrameStats& stats)
{
    // For each view, as the one before may have drawn into a texture that this one shows.
    const SceneFeatures features = SceneLighting::FindFeatures(scene.lighting);
    mStock.batches.Update(scene.meshes.GetLooks(), features);
    mStock.resting.Update(scene.meshes.GetResting(), mStock.batches);
    mStock.moving.Update(scene, mStock.batches);
    notes.meshes = &mStock;
    mShowsSky = !view.isOverlay;
    if (!mLighting && features != SceneFeatures{}) mLighting.emplace(mGl, mStock, mInstances);

    // The view and its shadow maps are all culled first, as they share their instances.
    const int height = viewport.area.height;
    Receivers receivers(view);
    mInstances.Begin(scene, features.shadows || features.lampShadows);
    mDrawer.Cull({scene, SizeJudge(view, static_cast<float>(height), scene.isCulling), view.layers, &notes.order,
                  features.shadows && scene.isCulling ? &receivers : nullptr});
    if (mLighting) mLighting->CullShadows(scene, view, height, receivers);

    if (scene.meshes.GetCount() > 0)
    {
        mInstances.Upload();
        mDrawer.Upload(scene.meshes.GetCount());
    }
    if (mLighting) mLighting->Prepare(scene, view, height, stats);
}

void MeshPass::DrawOpaque(const DrawState& state, FrameStats& stats)
{
    mDrawer.Draw(0, mDrawer.CountOpaque(), state, stats);
    if (mLighting && mShowsSky)
        mLighting->DrawSky(state, stats);  // last, so that only the pixels where it shows are shaded

    // A decal belongs to its surface, so it is in place before any other pass shades that.
    const DrawState blended{.depthTest = true, .blend = true, .scissor = state.scissor};
    mDrawer.Draw(mDrawer.CountOpaque(), mDrawer.CountOpaque() + mDrawer.GetList().CountLeadingDecals(), blended, stats);
}

std::span<const KeyedIndex> MeshPass::GetFarthestFirst() const
{
    return mDrawer.GetList().GetFarthestFirst().subspan(mDrawer.GetList().CountLeadingDecals());
}

void MeshPass::DrawTranslucent(std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats)
{
    const std::uint32_t drawn = mDrawer.CountOpaque() + mDrawer.GetList().CountLeadingDecals();
    mDrawer.Draw(drawn + first, drawn + end, state, stats);
}

}  // namespace koro
