// Packs sprites' textures into one sheet, so that sprites of different textures share a draw call and keep their order.
// A large texture, or one that has changed, stays out: it is drawn from a texture of its own.
#pragma once

#include <koro/Commons/Core/Detail/AssetCache.h>
#include <koro/Commons/Core/Detail/InternTable.h>
#include <koro/Commons/Gl/GpuTexture.h>

#include <vector>

namespace koro
{

class SpriteAtlas
{
public:
    /// Each image starts on a multiple of 16 texels, so this many mipmap levels never mix two of them.
    static constexpr int kDeepestLevel = 4;

    struct Cell
    {
        std::uint16_t left = 0;
        std::uint16_t top = 0;
        std::uint32_t version = 0;  // of the texture, when it was first seen
        bool isPacked = false;
        bool isBarred = false;
    };

    explicit SpriteAtlas(const GlInfo& gl);

    /// Packs the textures that are new. Any Cell may move.
    void Update(const InternTable<TextureRef>& textures);
    /// By the texture's id, as of the last Update.
    const Cell& GetCell(std::size_t id) const { return *mCellOf[id]; }

    void Bind(int unit) const { mSheet.Bind(unit); }
    int GetSide() const { return mSide; }

private:
    struct Shelf
    {
        int top;
        int height;
        int used;
    };

    bool TryPack(const Texture& texture, Cell& cell);
    void Repack();

    GpuTexture mSheet{GL_TEXTURE_2D, Encoding::SpriteColor, kDeepestLevel};
    int mSide = 0;
    int mMaxSide;
    std::int64_t mPackedArea = 0;  // dead textures' too
    std::vector<Shelf> mShelves;
    AssetCache<Texture, Cell> mCells;
    std::vector<Cell*> mCellOf;
};

}  // namespace koro
