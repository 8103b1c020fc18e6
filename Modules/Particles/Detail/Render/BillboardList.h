// The billboards of one view, farthest first. They go to the GPU as they were added, in a table, and only their numbers
// are sorted: moving the quads themselves would take longer than the sort.
#pragma once

#include <koro/Commons/Gl/TableTexture.h>
#include <koro/Commons/Render/QuadList.h>
#include <koro/Modules/Particles/Detail/Render/QuadProgram.h>

namespace koro
{

/// What Billboard.vert reads, as three texels: a corner and the two edges that leave it, in world space.
struct BillboardQuad
{
    /// Added to the source's height.
    static constexpr std::uint16_t kIsAdditive = 0x8000;

    Vector3 topLeft;
    Vector3 across;
    Vector3 down;
    Color32 tint;
    SpriteSheets::Source source;
};

class BillboardList
{
public:
    explicit BillboardList(const GlInfo& gl) : mGl(gl), mProgram(gl, "Billboard.vert") {}

    /// Empties it, and makes room for that many.
    void Begin(std::size_t most);
    /// `key` is from the DepthOrder. Quads of one key keep their order.
    void Add(const BillboardQuad& quad, SpriteSheets::Binding binding, std::uint32_t key)
    {
        mQuads[mCount] = quad;
        mBindings[mCount] = binding;
        mKeys[mCount++] = key;
        mHasOneBinding = mHasOneBinding && binding == mBindings[0];
    }
    /// Sorts and uploads. `lighting` is null for no fog.
    void Finish(const Lighting* lighting);

    std::span<const KeyedIndex> GetFarthestFirst() const { return mFarthestFirst; }
    /// Those from `first` up to `end` in that order. Neighbours share a draw call if they come from one sheet.
    void Draw(std::uint32_t first, std::uint32_t end, SpriteSheets& sheets, const DrawState& state, FrameStats& stats);

private:
    static constexpr int kTableUnit = 1;

    /// Sorts by mending the order of the frame before. Gives up, and returns false, once a fresh sort would be quicker.
    bool MendOrder();

    const GlInfo& mGl;
    QuadProgram mProgram;
    // In the order that they were added.
    std::size_t mCount = 0;
    FlatArray<BillboardQuad> mQuads;
    FlatArray<SpriteSheets::Binding> mBindings;
    FlatArray<std::uint32_t> mKeys;
    bool mHasOneBinding = true;

    FlatArray<KeyedIndex> mFarthestFirst;
    FlatArray<KeyedIndex> mSortScratch;
    GlRotation<TableTexture> mTables;
    VertexArray mArray;
    StreamBuffer mOrderBuffer;
};

}  // namespace koro
