// Draws the billboards, from back to front. Neighbours in that order share a draw call if they come from one sheet.
#pragma once

#include <koro/Commons/Render/QuadList.h>
#include <koro/Modules/Particles/Detail/BillboardSet.h>
#include <koro/Modules/Particles/Detail/Render/QuadProgram.h>

namespace koro
{

class BillboardPass final : public ScenePass
{
public:
    BillboardPass(const GlInfo& gl, const BillboardSet& set) : mSet(set), mSheets(gl), mInScene(gl), mOnTop(gl) {}

    void Prepare(const RenderScene& scene, const View& view, const Viewport& viewport, ViewNotes& notes,
                 FrameStats& stats) override;
    std::span<const KeyedIndex> GetFarthestFirst() const override { return mInScene.quads.GetFarthestFirst(); }
    void DrawTranslucent(std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats) override
    {
        Draw(mInScene, first, end, state, stats);
    }
    void DrawOnTop(const DrawState& state, FrameStats& stats) override;

private:
    struct List
    {
        explicit List(const GlInfo& gl) : program(gl, "Billboard.vert") {}

        QuadProgram program;
        QuadList<WorldQuad> quads;
        FlatArray<SpriteSheets::Binding> bindings;  // in the order that the quads were added
        bool hasOneBinding = true;
    };

    void Collect(const RenderScene& scene, const View& view, const DepthOrder& order);
    void Draw(List& list, std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats);

    const BillboardSet& mSet;
    SpriteSheets mSheets;
    List mInScene;
    List mOnTop;
};

}  // namespace koro
