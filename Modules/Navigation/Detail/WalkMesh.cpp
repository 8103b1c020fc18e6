#include <koro/Modules/Navigation/Detail/WalkMesh.h>

#include <koro/Commons/Core/Error.h>
#include <koro/Commons/Scene/DebugDraw.h>

namespace koro::navigation
{
namespace
{

/// From the origin. Beyond it, a float cannot tell one cell from the next.
constexpr float kFarthestTile = 1e5f;

}  // namespace

WalkMesh::WalkMesh(const Scenery& scenery, const CharacterSettings& walker, int& bakeCount)
    : mScenery(scenery), mGrid(walker), mBakeCount(bakeCount), mFound(kMostSearchNodes)
{
    const Vector3 origin = mGrid.GetOrigin();
    const dtNavMeshParams layout{
        {origin.x, 0, origin.z}, mGrid.GetTileSide(), mGrid.GetTileSide(), Grid::kMostTiles, Grid::kMostPolygonsInTile};
    if (dtStatusFailed(mMesh.init(&layout)) || dtStatusFailed(mQuery.init(&mMesh, kMostSearchNodes)))
        throw std::bad_alloc();
}

bool WalkMesh::Suits(const CharacterSettings& walker) const
{
    const auto describe = [](const CharacterSettings& it) {
        return std::tie(it.radius, it.height, it.stepHeight, it.maxSlope, it.layer, it.collidesWith);
    };
    return describe(walker) == describe(mGrid.walker);
}

WalkMesh::TilePlace WalkMesh::GetTilePlace(Vector3 point) const
{
    const auto count = [this](float metres) {
        return static_cast<int>(Clamp(std::floor(metres / mGrid.GetTileSide()), -2 * kFarthestTile, 2 * kFarthestTile));
    };
    point -= mGrid.GetOrigin();
    return {count(point.x), count(point.z)};
}

void WalkMesh::Bake(TilePlace place)
{
    if (mTileCount == Grid::kMostTiles || !mBaked.insert(place).second) return;
    mCorners.clear();
    mScenery.GatherTriangles(mGrid.GetRegion(place.first, place.second), mGrid.walker, mCorners);
    mBakeCount += int{!mCorners.empty()};
    const std::span<unsigned char> data = mBaker.BakeTile(mGrid, place.first, place.second, mCorners);
    if (data.empty()) return;
    if (dtStatusFailed(mMesh.addTile(data.data(), static_cast<int>(data.size()), DT_TILE_FREE_DATA, 0, nullptr)))
        return dtFree(data.data());
    ++mTileCount;
}

void WalkMesh::Drop(TilePlace place)
{
    mBaked.erase(place);
    ++mVersion;
    if (const dtTileRef tile = mMesh.getTileRefAt(place.first, place.second, 0))
    {
        mMesh.removeTile(tile, nullptr, nullptr);
        --mTileCount;
    }
}

void WalkMesh::Forget(const Box& changed)
{
    const Vector3 border = Vector3::One() * (Grid::kBorderCells * mGrid.cell);
    const TilePlace first = GetTilePlace(changed.lower - border), last = GetTilePlace(changed.upper + border);
    for (auto next = mBaked.lower_bound(first); next != mBaked.end() && *next <= last;)
        if (const TilePlace place = *next++; place.second >= first.second && place.second <= last.second) Drop(place);
}

void WalkMesh::MakeRoom(Vector3 from, Vector3 to)
{
    const bool isFull = mTileCount == Grid::kMostTiles || mBaked.size() >= std::size_t{16} * Grid::kMostTiles;
    if (isFull && Max(Distance(from, mLatestFrom), Distance(to, mLatestTo)) < 4 * mGrid.GetTileSide()) return;
    mLatestFrom = from;
    mLatestTo = to;
    while (isFull && !mBaked.empty()) Drop(*mBaked.begin());
}

void WalkMesh::Prepare(const Box& bounds)
{
    if (bounds.IsEmpty()) return;
    const TilePlace first = GetTilePlace(bounds.lower), last = GetTilePlace(bounds.upper);
    if (std::int64_t{last.first - first.first + 1} * (last.second - first.second + 1) > Grid::kMostTiles)
        throw Error(
            "the box is too wide to prepare for paths: at most 4,096 tiles are kept, each 21 times the walker's "
            "radius across. Prepare a part of it, as the rest is worked out when it is needed.");
    for (int x = first.first; x <= last.first; ++x)
        for (int z = first.second; z <= last.second; ++z) Bake({x, z});
}

Spot WalkMesh::FindSpot(Vector3 point)
{
    const CharacterSettings& walker = mGrid.walker;
    const Vector3 reach{4 * walker.radius, 2 * walker.height, 4 * walker.radius};
    const Vector3 center = point - Vector3{0, 1.25f * walker.height, 0};
    if (Max(std::abs(point.x), std::abs(point.z)) > kFarthestTile * mGrid.GetTileSide()) return {0, point};
    Prepare({center - reach, center + reach});
    int count = 0;
    mQuery.queryPolygons(&center.x, &reach.x, &mFilter, mFound.data(), &count, kMostSearchNodes);

    Spot best{0, point};
    float least = kInfinity;
    for (const dtPolyRef polygon : std::span(mFound).first(static_cast<std::size_t>(count)))
    {
        Vector3 nearest;
        mQuery.closestPointOnPoly(polygon, &point.x, &nearest.x, nullptr);
        Vector3 offset = nearest - point;
        if (Length(Vector2{offset.x, offset.z}) > reach.x || std::abs(nearest.y - center.y) > reach.y) continue;
        // A chest or a head belongs to the floor below it, though the next storey may be nearer.
        const float rise = offset.y - walker.stepHeight, fall = -offset.y - walker.height;
        offset.y = rise > 0 ? 4 * rise + walker.stepHeight / 4 : fall > 0 ? fall + walker.height / 4 : offset.y / 4;
        if (LengthSquared(offset) >= least) continue;
        least = LengthSquared(offset);
        best = {polygon, nearest};
    }
    return best;
}

void WalkMesh::Draw(DebugDraw& debug) const
{
    const Vector3 lift{0, mGrid.cell / 2, 0};
    for (const TilePlace& place : mBaked)
    {
        const dtMeshTile* tile = mMesh.getTileAt(place.first, place.second, 0);
        for (const dtPoly& polygon :
             std::span(tile ? tile->polys : nullptr, tile ? std::size_t(tile->header->polyCount) : 0))
            for (int edge = 0; edge < polygon.vertCount; ++edge)
            {
                const auto at = [&](int corner) {
                    return ToVector(tile->verts + std::size_t{3} * polygon.verts[corner % polygon.vertCount]) + lift;
                };
                const bool isRim = polygon.neis[edge] == 0;
                debug.DrawLine(at(edge), at(edge + 1), Color::FromHex(0x2EE6E6, isRim ? 1 : 0.35f),
                               {.width = isRim ? 2.0f : 1.0f});
            }
    }
}

}  // namespace koro::navigation
