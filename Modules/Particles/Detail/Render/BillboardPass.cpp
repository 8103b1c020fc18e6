#include <koro/Modules/Particles/Detail/Render/BillboardPass.h>

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Math/Frustum.h>

namespace koro
{
namespace
{

/// All that a billboard takes from its actor.
struct Stand
{
    Vector3 origin;
    /// How long the actor's x and y axes are in the world. A negative scale flips the picture, as it does a sprite.
    Vector2 scale;
};

Stand FindStand(const RenderScene& scene, NodeId node)
{
    if (!scene.transforms.HasParent(node))  // then no matrix is needed, as turning changes no length
    {
        const Transform local = scene.drawn.GetPinnedOrLocal(node);
        return {local.position, local.scale.XY()};
    }
    const Transform& local = scene.transforms.GetLocal(node);
    const Placement placement = scene.drawn.Get(node);
    const Affine& matrix = placement.worldFromLocal;
    return {matrix.GetTranslation(),
            {std::copysign(Length(matrix.GetColumn(0)), placement.stretch * local.scale.y * local.scale.z),
             std::copysign(Length(matrix.GetColumn(1)), local.scale.y)}};
}

FacingAxes Roll(const FacingAxes& axes, Angle roll)
{
    if (roll == Angle{}) return axes;
    const auto [sin, cos] = SinCos(roll);
    return {axes.right * cos + axes.up * sin, axes.up * cos - axes.right * sin};
}

}  // namespace

KORO_HOT_LOOP void BillboardPass::Collect(const RenderScene& scene, const View& view, const DepthOrder& order)
{
    const Frustum frustum = Frustum::FromMatrix(view.GetClipFromWorld());
    const FacingAxes facings[] = {GetFacingAxes(view, Facing::Camera), GetFacingAxes(view, Facing::Upright)};
    for (const SpriteId id : mSet.pictures.GetDrawList())
    {
        const SpriteEntry& entry = mSet.pictures.Get(id);
        if (!entry.visible || !scene.transforms.IsShownIn(entry.node, view.layers)) continue;
        SpriteSheets::Picture picture = mSheets.Get(entry.texture);
        if (!picture.Crop(entry.source)) continue;

        const BillboardStyle& style = mSet.styles[id];
        const auto [origin, scale] = FindStand(scene, entry.node);
        const Vector2 size = GetBillboardSize(entry, picture.size) * scale;
        const FacingAxes axes = Roll(facings[style.facing == Facing::Upright], style.roll);
        const Vector3 across = axes.right * size.x, down = axes.up * -size.y;
        const Vector3 topLeft = origin - across * entry.pivot.x - down * entry.pivot.y;
        if (scene.isCulling && !frustum.Intersects(Sphere{topLeft + (across + down) / 2, Length(size) / 2})) continue;

        if (style.isAdditive) picture.source[3] |= BillboardQuad::kIsAdditive;
        // By the actor's place, so that billboards in one place tie exactly and keep their draw order.
        (style.isOnTop ? mOnTop : mInScene)
            .Add({topLeft, across, down, scene.transforms.Fade(entry.node, entry.tint), picture.source},
                 {picture.binding.sheet, entry.filter.value_or(picture.binding.filter)}, order.GetKey(origin));
    }
}

void BillboardPass::Prepare(const RenderScene& scene, const View& view, const Viewport& /*viewport*/, ViewNotes& notes,
                            FrameStats& stats)
{
    mSheets.Update(mSet.pictures.GetTextures());
    for (BillboardList* list : {&mInScene, &mOnTop}) list->Begin(mSet.pictures.GetDrawList().size());
    Collect(scene, view, notes.order);
    mInScene.Finish(&scene.lighting);
    mOnTop.Finish(nullptr);
    stats.billboards += static_cast<int>(mInScene.GetFarthestFirst().size() + mOnTop.GetFarthestFirst().size());
}

void BillboardPass::DrawOnTop(const DrawState& state, FrameStats& stats)
{
    const auto count = static_cast<std::uint32_t>(mOnTop.GetFarthestFirst().size());
    if (count > 0) mOnTop.Draw(0, count, mSheets, state, stats);
}

}  // namespace koro
