#include <koro/Modules/Particles/Detail/Render/BillboardList.h>

#include <koro/Commons/Core/Error.h>

#include <fmt/core.h>

namespace koro
{
namespace
{

constexpr std::size_t kTexelsInBillboard = 3;
static_assert(sizeof(BillboardQuad) == 16 * kTexelsInBillboard);

constexpr Attribute kBillboardAttributes[] = {
    {0, 1, GL_UNSIGNED_INT, offsetof(KeyedIndex, index), Attribute::Read::Integer}};

}  // namespace

void BillboardList::Begin(std::size_t most)
{
    mCount = 0;
    mQuads.ResizeForOverwrite(most);
    mBindings.ResizeForOverwrite(most);
    mKeys.ResizeForOverwrite(most);
    mHasOneBinding = true;
}

bool BillboardList::MendOrder()
{
    if (mFarthestFirst.size() != mCount) return false;
    const auto getRank = [](KeyedIndex item) { return std::uint64_t{item.key} << 32 | item.index; };
    KeyedIndex* const order = mFarthestFirst.data();
    for (std::size_t i = 0, moves = 0; i < mCount; ++i)
    {
        const KeyedIndex item{mKeys[order[i].index], order[i].index};
        std::size_t place = i;
        for (; place > 0 && getRank(order[place - 1]) > getRank(item); --place) order[place] = order[place - 1];
        order[place] = item;
        moves += i - place;
        if (moves > i / 2 + 64) return false;
    }
    return true;
}

void BillboardList::Finish(const Lighting* lighting)
{
    if (!MendOrder())
    {
        mFarthestFirst.ResizeForOverwrite(mCount);
        for (std::uint32_t i = 0; i < mCount; ++i) mFarthestFirst[i] = {mKeys[i], i};
        RadixSort(mFarthestFirst, mSortScratch);
    }
    if (mCount == 0) return;

    if (const std::size_t most = TableTexture::GetMostTexels(mGl) / kTexelsInBillboard; mCount > most)
        throw Error(fmt::format("{} billboards are in view, but this GPU can draw only {}.", mCount, most));
    if (mProgram.Prepare(lighting)) glUniform1i(mProgram.GetShader().FindUniform("uQuads"), kTableUnit);
    mTables.Take(std::bit_ceil(Max(kTexelsInBillboard * mCount, TableTexture::kColumns)), mGl, kTableUnit)
        .Write(0, std::span(mQuads.data(), mCount));
    mOrderBuffer.Upload(mFarthestFirst, mQuads.size());
}

void BillboardList::Draw(std::uint32_t first, std::uint32_t end, SpriteSheets& sheets, const DrawState& state,
                         FrameStats& stats)
{
    mProgram.Use(state);
    mTables.GetLatest()->Bind();
    for (std::uint32_t next = first; first < end; first = next)
    {
        const SpriteSheets::Binding binding = mBindings[mFarthestFirst[first].index];
        if (mHasOneBinding) next = end;
        while (next < end && mBindings[mFarthestFirst[next].index] == binding) ++next;
        mProgram.BindSheet(sheets, binding);
        DrawQuads(mArray, mOrderBuffer.Get(), {kBillboardAttributes, sizeof(KeyedIndex)}, first, next - first, stats);
    }
    SpriteSheets::Unbind();
}

}  // namespace koro
