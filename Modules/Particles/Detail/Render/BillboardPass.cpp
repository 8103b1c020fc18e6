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

        // By the actor's place, so that billboards in one place tie exactly and keep their draw order.
        List& list = style.isOnTop ? mOnTop : mInScene;
        list.quads.Add({topLeft, across, down, picture.source, scene.transforms.Fade(entry.node, entry.tint),
                        style.isAdditive ? 0.0f : 1.0f},
                       order.GetKey(origin));
        const SpriteSheets::Binding binding{picture.binding.sheet, entry.filter.value_or(picture.binding.filter)};
        list.bindings.Add(binding);
        list.hasOneBinding = list.hasOneBinding && binding == list.bindings[0];
    }
}

void BillboardPass::Prepare(const RenderScene& scene, const View& view, const Viewport& /*viewport*/, ViewNotes& notes,
                            FrameStats& stats)
{
    mSheets.Update(mSet.pictures.GetTextures());
    for (List* list : {&mInScene, &mOnTop})
    {
        list->quads.Clear();
        list->bindings.Clear();
        list->hasOneBinding = true;
    }
    Collect(scene, view, notes.order);
    for (List* list : {&mInScene, &mOnTop})
    {
        if (list->quads.IsEmpty()) continue;
        list->program.Prepare(list == &mOnTop ? nullptr : &scene.lighting);
        list->quads.SortAndUpload();
        stats.billboards += static_cast<int>(list->bindings.size());
    }
}

void BillboardPass::DrawOnTop(const DrawState& state, FrameStats& stats)
{
    if (!mOnTop.quads.IsEmpty()) Draw(mOnTop, 0, static_cast<std::uint32_t>(mOnTop.bindings.size()), state, stats);
}

void BillboardPass::Draw(List& list, std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats)
{
    const std::span<const KeyedIndex> order = list.quads.GetFarthestFirst();
    list.program.Use(state);
    for (std::uint32_t next = first; first < end; first = next)
    {
        const SpriteSheets::Binding binding = list.bindings[order[first].index];
        if (list.hasOneBinding) next = end;
        while (next < end && list.bindings[order[next].index] == binding) ++next;
        list.program.BindSheet(mSheets, binding);
        list.quads.Draw(first, next, stats);
    }
    SpriteSheets::Unbind();
}

}  // namespace koro
