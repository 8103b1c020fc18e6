// Draws the billboards, from back to front.
#pragma once

#include <koro/Modules/Particles/Detail/BillboardSet.h>
#include <koro/Modules/Particles/Detail/Render/BillboardList.h>

namespace koro
{

class BillboardPass final : public ScenePass
{
public:
    BillboardPass(const GlInfo& gl, const BillboardSet& set) : mSet(set), mSheets(gl), mInScene(gl), mOnTop(gl) {}

    void Prepare(const RenderScene& scene, const View& view, const Viewport& viewport, ViewNotes& notes,
                 FrameStats& stats) override;
    std::span<const KeyedIndex> GetFarthestFirst() const override { return mInScene.GetFarthestFirst(); }
    void DrawTranslucent(std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats) override
    {
        mInScene.Draw(first, end, mSheets, state, stats);
    }
    void DrawOnTop(const DrawState& state, FrameStats& stats) override;

private:
    void Collect(const RenderScene& scene, const View& view, const DepthOrder& order);

    const BillboardSet& mSet;
    SpriteSheets mSheets;
    BillboardList mInScene;
    BillboardList mOnTop;
};

}  // namespace koro
