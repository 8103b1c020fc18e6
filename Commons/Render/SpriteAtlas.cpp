#include <koro/Commons/Render/SpriteAtlas.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr int kLargestPackedSide = 512;

int RoundUpToCell(int texels)
{
    constexpr int kGrid = 1 << SpriteAtlas::kDeepestLevel;
    return (texels + kGrid - 1) / kGrid * kGrid;
}

std::int64_t GetCellArea(const Texture& texture)
{
    return std::int64_t{RoundUpToCell(texture.GetImage().GetWidth())} * RoundUpToCell(texture.GetImage().GetHeight());
}

/// Repeats the last column and row out to the cell's edges, so that the mipmaps there hold the image's own colours.
Image FillCell(const Image& image)
{
    const int width = image.GetWidth(), height = image.GetHeight();
    Image cell(RoundUpToCell(width), RoundUpToCell(height));
    auto out = cell.GetPixels().begin();
    for (int y = 0; y < cell.GetHeight(); ++y)
    {
        const auto row = image.GetPixels().begin() + std::ptrdiff_t{std::min(y, height - 1)} * width;
        out = std::fill_n(std::copy_n(row, width, out), cell.GetWidth() - width, row[width - 1]);
    }
    return cell;
}

}  // namespace

SpriteAtlas::SpriteAtlas(const GlInfo& gl) : mMaxSide(std::min(gl.maxTextureSide, 4096)) {}

void SpriteAtlas::Update(const InternTable<TextureRef>& textures)
{
    mCells.Sweep();
    mCellOf.resize(textures.size());
    bool hasNew = false;
    bool isFull = false;
    for (std::size_t id = 0; id < textures.size(); ++id)
    {
        if (!textures[id]) continue;
        const Texture& texture = *textures[id];
        Cell& cell = *(mCellOf[id] = &mCells.Get(textures[id]));
        if (cell.version == texture.GetVersion()) continue;

        const bool hasChanged = std::exchange(cell.version, texture.GetVersion()) != 0;
        cell.isPacked = false;
        cell.isBarred = hasChanged || texture.IsDrawn() ||
                        std::max(texture.GetImage().GetWidth(), texture.GetImage().GetHeight()) > kLargestPackedSide;
        if (cell.isBarred) continue;
        hasNew = true;
        isFull = isFull || !TryPack(texture, cell);
    }
    if (isFull) Repack();
    if (hasNew) mSheet.Finish({});
}

bool SpriteAtlas::TryPack(const Texture& texture, Cell& cell)
{
    const int width = RoundUpToCell(texture.GetImage().GetWidth());
    const int height = RoundUpToCell(texture.GetImage().GetHeight());
    auto shelf = std::ranges::find_if(mShelves, [&](const Shelf& candidate) {
        return candidate.height >= height && candidate.height < 2 * height && candidate.used + width <= mSide;
    });
    if (shelf == mShelves.end())
    {
        const int top = mShelves.empty() ? 0 : mShelves.back().top + mShelves.back().height;
        if (top + height > mSide || width > mSide) return false;
        shelf = mShelves.insert(shelf, {top, height, 0});
    }

    cell.left = static_cast<std::uint16_t>(std::exchange(shelf->used, shelf->used + width));
    cell.top = static_cast<std::uint16_t>(shelf->top);
    cell.isPacked = true;
    mPackedArea += GetCellArea(texture);
    mSheet.Write(FillCell(texture.GetImage()), cell.left, cell.top);
    return true;
}

/// Starts again on a sheet with room to spare, which also wins back the cells of dead textures.
void SpriteAtlas::Repack()
{
    std::vector<std::pair<const Texture*, Cell*>> wanted;
    std::int64_t wantedArea = 0;
    std::int64_t livePackedArea = 0;
    int longestSide = 0;
    mCells.ForEach([&](const Texture& texture, Cell& cell) {
        if (cell.version != texture.GetVersion()) cell = {.version = cell.version, .isBarred = true};
        if (cell.isBarred) return;
        wanted.emplace_back(&texture, &cell);
        wantedArea += GetCellArea(texture);
        livePackedArea += cell.isPacked ? GetCellArea(texture) : 0;
        longestSide = std::max({longestSide, texture.GetImage().GetWidth(), texture.GetImage().GetHeight()});
    });
    if (mSide == mMaxSide && livePackedArea > mPackedArea * 3 / 4) return;  // truly full: the rest stay out

    for (mSide = 64; mSide < mMaxSide && (std::int64_t{mSide} * mSide < 2 * wantedArea || mSide < 2 * longestSide);)
        mSide *= 2;
    mSheet.Allocate(mSide, mSide);
    mShelves.clear();
    mPackedArea = 0;
    std::ranges::sort(wanted, std::greater{}, [](const auto& item) { return item.first->GetImage().GetHeight(); });
    for (const auto& [texture, cell] : wanted) cell->isPacked = TryPack(*texture, *cell);
}

}  // namespace koro
