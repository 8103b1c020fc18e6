#include <koro/Modules/Decals/Detail/DecalMerger.h>

#include <koro/Modules/Decals/Detail/DecalCutter.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr std::size_t kDecalsInPage = 64;

struct PlacedDecal
{
    DecalPainter* painter;
    Affine worldFromMesh;
    /// In world space.
    Box bounds;
};

/// Decals that are drawn as one, in the turn of the first.
using DecalPile = std::vector<PlacedDecal>;

/// Joining a pile moves a decal under all later piles, so it may do that only past those that it does not touch.
void AddToPiles(std::vector<DecalPile>& piles, const PlacedDecal& decal)
{
    const auto touches = [&](const PlacedDecal& other) { return other.bounds.Intersects(decal.bounds); };
    for (std::size_t i = piles.size(); i-- > 0;)
    {
        if (piles[i].front().painter->LooksLike(*decal.painter)) return piles[i].push_back(decal);
        if (std::ranges::any_of(piles[i], touches)) break;
    }
    piles.push_back({decal});
}

void AppendDecalMesh(Mesh& whole, const Mesh& part, const Affine& wholeFromPart)
{
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    const Matrix3 normalMatrix = NormalMatrix(wholeFromPart);
    for (const Vertex& vertex : part.vertices)
        whole.vertices.push_back(
            {wholeFromPart.TransformPoint(vertex.position), Normalize(normalMatrix * vertex.normal), vertex.uv});
    for (const std::uint32_t index : part.indices) whole.indices.push_back(first + index);
    if (Determinant(wholeFromPart) > 0) return;
    for (std::size_t i = whole.indices.size() - part.indices.size(); i < whole.indices.size(); i += 3)
        std::swap(whole.indices[i], whole.indices[i + 1]);  // a mirror turns each triangle over
}

void WearPile(const DecalPile& pile)
{
    const std::optional<Affine> firstFromWorld = Inverse(pile.front().worldFromMesh);
    const bool isMerged = pile.size() > 1 && firstFromWorld;
    Mesh whole;
    for (const PlacedDecal& decal : pile)
    {
        if (isMerged) AppendDecalMesh(whole, *decal.painter->GetMesh(), *firstFromWorld * decal.worldFromMesh);
        decal.painter->Wear(isMerged ? nullptr : decal.painter->GetMesh());
    }
    if (isMerged) pile.front().painter->Wear(FinishDecalMesh(std::move(whole)));
}

}  // namespace

void DecalMerger::Add(DecalPainter& painter)
{
    if (mPages.empty() || mPages.back().decals.size() == kDecalsInPage) mPages.emplace_back();
    mPages.back().decals.push_back({&painter});
}

template <class Change>
void DecalMerger::Edit(const DecalPainter& painter, Change change)
{
    const auto page = std::ranges::lower_bound(mPages, painter.GetOrder(), {},
                                               [](const Page& each) { return each.decals.back().painter->GetOrder(); });
    if (page == mPages.end()) return;
    const auto decal = std::ranges::find(page->decals, &painter, &Decal::painter);
    if (decal == page->decals.end()) return;
    page->isStale = page->isStale || decal->IsSettled();
    change(page, decal);
}

void DecalMerger::Remove(const DecalPainter& painter)
{
    Edit(painter, [this](auto page, auto decal) {
        page->decals.erase(decal);
        if (page->decals.empty()) mPages.erase(page);
    });
}

void DecalMerger::SetEnabled(const DecalPainter& painter, bool isEnabled)
{
    Edit(painter, [isEnabled](auto /*page*/, auto decal) {
        decal->isEnabled = isEnabled;
        decal->stillFrames = 0;
    });
}

void DecalMerger::CatchUp(float blend)
{
    for (Page& page : mPages)
    {
        for (Decal& decal : page.decals)
        {
            const bool wasSettled = decal.IsSettled(), hasChanged = decal.isEnabled && decal.painter->CatchUp(blend);
            decal.stillFrames = hasChanged ? 0 : Min(decal.stillFrames + 1, kFramesToSettle);
            page.isStale = page.isStale || decal.IsSettled() != wasSettled;
        }
        if (std::exchange(page.isStale, false)) Merge(page);
    }
}

void DecalMerger::Merge(const Page& page)
{
    std::vector<DecalPile> piles;
    const auto wearPiles = [&] {
        for (const DecalPile& pile : std::exchange(piles, {})) WearPile(pile);
    };
    for (const Decal& decal : page.decals)
    {
        DecalPainter& painter = *decal.painter;
        if (decal.IsSettled() && !painter.GetMesh()) continue;
        if (decal.IsSettled() && painter.MayMerge())
        {
            const Affine worldFromMesh = painter.GetWorldFromMesh();
            AddToPiles(piles, {&painter, worldFromMesh, painter.GetMesh()->bounds.Transformed(worldFromMesh)});
            continue;
        }
        wearPiles();  // it may go anywhere, so no later one may be moved under it
        painter.Wear(painter.GetMesh());
    }
    wearPiles();
}

}  // namespace koro
