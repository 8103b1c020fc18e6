// How a WalkMesh searches, baking the tiles that it needs as it goes.
#include <koro/Commons/Core/Log.h>
#include <koro/Modules/Navigation/Detail/WalkMesh.h>

#include <DetourNode.h>

#include <algorithm>

namespace koro::navigation
{

float WalkMesh::MeasureToTile(Vector3 point, TilePlace place) const
{
    point -= mGrid.GetOrigin();
    const Vector2 flat{point.x, point.z}, side = Vector2::One() * mGrid.GetTileSide();
    const Vector2 corner = Vector2{static_cast<float>(place.first), static_cast<float>(place.second)} * side;
    return Distance(flat, Min(Max(flat, corner), corner + side));
}

std::set<WalkMesh::TilePlace> WalkMesh::Search(const Spot& start, const Spot& goal, Route& route)
{
    int count = 0;
    const dtStatus status =
        goal ? mQuery.findPath(start.polygon, goal.polygon, &start.point.x, &goal.point.x, &mFilter, mFound.data(),
                               &count, kMostSearchNodes)
             : mQuery.findPolysAroundCircle(start.polygon, &start.point.x, 1e9f, &mFilter, mFound.data(), nullptr,
                                            nullptr, &count, kMostSearchNodes);
    route = {{mFound.begin(), mFound.begin() + count},
             goal.point,
             count > 0 && mFound[std::size_t(count) - 1] == goal.polygon};
    std::set<TilePlace> wanted;
    if (start.polygon == goal.polygon) return wanted;

    const dtNodePool& nodes = *mQuery.getNodePool();
    for (int i = 1; i <= nodes.getNodeCount(); ++i)
    {
        const dtNode& node = *nodes.getNodeAtIdx(static_cast<unsigned>(i));
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        mMesh.getTileAndPolyByRefUnsafe(node.id, &tile, &polygon);
        for (int edge = 0; edge < polygon->vertCount && (node.flags & DT_NODE_CLOSED); ++edge)
        {
            // An edge on the tile's border says which side it lies on: +X, +Z, -X or -Z, in steps of 2.
            if (!(polygon->neis[edge] & DT_EXT_LINK)) continue;
            const int side = polygon->neis[edge] & 7;
            const TilePlace beyond{tile->header->x + (side == 0) - (side == 4),
                                   tile->header->y + (side == 2) - (side == 6)};
            if (!mBaked.contains(beyond)) wanted.insert(beyond);
        }
    }
    const bool isFull = (!wanted.empty() && mTileCount == Grid::kMostTiles) || dtStatusDetail(status, DT_OUT_OF_NODES);
    if (isFull && !route.isWhole && !std::exchange(mHasWarned, true))
        Log(LogLevel::Warning, "a search for a path gave up, as it had covered 4,096 tiles or 65,535 polygons. Break a "
                               "long way into legs.");
    if (isFull) wanted.clear();
    return wanted;
}

/// Just after a search that failed, and so has been everywhere that it could.
void WalkMesh::EndNearest(Vector3 goal, Route& route)
{
    const dtNodePool& nodes = *mQuery.getNodePool();
    const dtNode* best = nullptr;
    for (int i = 1; i <= nodes.getNodeCount(); ++i)
    {
        const dtNode* node = nodes.getNodeAtIdx(static_cast<unsigned>(i));
        Vector3 nearest;
        mQuery.closestPointOnPoly(node->id, &goal.x, &nearest.x, nullptr);
        if (best && Distance(nearest, goal) >= Distance(route.end, goal)) continue;
        best = node;
        route.end = nearest;
    }
    route.polygons.clear();
    for (; best; best = nodes.getNodeAtIdx(best->pidx)) route.polygons.push_back(best->id);
    std::reverse(route.polygons.begin(), route.polygons.end());
}

std::vector<WalkMesh::TilePlace> WalkMesh::ChooseTiles(const Spot& start, const Spot& goal, const Route& route,
                                                       bool isShutIn, const std::set<TilePlace>& wanted) const
{
    // A way through a tile is no shorter than the straight lines to it and from it.
    const float side = mGrid.GetTileSide(), miss = Distance(route.end, goal.point);
    float longest = isShutIn ? 2 * Distance(start.point, goal.point) + 4 * side : kInfinity;
    if (route.isWhole)
    {
        const std::vector<Vector3> corners = FindCorners(start.point, goal.point, route.polygons);
        longest = 0;
        for (std::size_t i = 1; i < corners.size(); ++i) longest += Distance(corners[i - 1], corners[i]);
        longest = Min(longest, longest / 1.15f + 2 * side);  // a long way need not be the very shortest
    }
    std::vector<std::pair<float, TilePlace>> ranked;
    for (const TilePlace& place : wanted)
    {
        const float toGoal = MeasureToTile(goal.point, place), length = MeasureToTile(start.point, place) + toGoal;
        if (length < longest && !(isShutIn && miss < side && toGoal >= miss)) ranked.emplace_back(length, place);
    }
    std::ranges::sort(ranked);
    std::vector<TilePlace> places;
    places.reserve(ranked.size());
    for (const auto& [length, place] : ranked) places.push_back(place);
    return places;
}

Route WalkMesh::FindRoute(const Spot& start, const Spot& farGoal, bool isForAgent)
{
    constexpr std::size_t kMostBakesForAgent = 32;
    const Spot goal{farGoal.polygon, MoveTowards(start.point, farGoal.point, 1e9f)};  // Detour squares the distance
    Route route{{start.polygon}, start.point};
    for (std::size_t bakes = 0; goal || isForAgent;)
    {
        std::set<TilePlace> wanted = Search(start, goal, route);
        if (!route.isWhole && isForAgent) EndNearest(goal.point, route);
        bool isShutIn = !goal;
        if (goal && !route.isWhole && !wanted.empty())
        {
            // If the goal is shut in, there is no use in baking all of the world outside.
            Route back;
            std::set<TilePlace> alsoWanted = Search(goal, start, back);
            isShutIn = alsoWanted.empty() && !back.isWhole;
            wanted.merge(alsoWanted);
        }
        if (isShutIn && !isForAgent) break;
        std::vector<TilePlace> places = ChooseTiles(start, goal, route, isShutIn, wanted);
        route.isUnfinished = !places.empty();
        if (places.empty() || (isForAgent && bakes >= kMostBakesForAgent)) break;
        // A few at a time, as one of them may be enough, but more as the searches between them grow dear.
        places.resize(Min(places.size(), Max(3 + mBaked.size() / 128, bakes / 10)));
        for (const TilePlace& place : places) Bake(place);
        bakes += places.size();
    }
    return route;
}

std::vector<Vector3> WalkMesh::FindCorners(Vector3 start, Vector3 end, std::span<const dtPolyRef> polygons) const
{
    std::vector<Vector3> corners(polygons.size() + 2);
    int count = 0;
    mQuery.findStraightPath(&start.x, &end.x, polygons.data(), static_cast<int>(polygons.size()), &corners[0].x,
                            nullptr, nullptr, &count, static_cast<int>(corners.size()));
    corners.resize(static_cast<std::size_t>(count));
    return corners;
}

bool WalkMesh::IsStraightWalk(Vector3 from, Vector3 to)
{
    // A corner lies on the very edge of the ground, and a line may pass through others, so two rays go a hair to each
    // side.
    const Vector3 along = Normalize(to - from) * (mGrid.cell / 20);
    const auto isClear = [&](float side) {
        const Vector3 aside = Cross(Vector3::UnitY(), along) * side, end = to - along + aside;
        const Spot start = FindSpot(from + along + aside);
        float fraction = 0, height = 0;
        Vector3 normal;
        int count = 0;
        mQuery.raycast(start.polygon, &start.point.x, &end.x, &mFilter, &fraction, &normal.x, mFound.data(), &count,
                       kMostSearchNodes);
        return count > 0 && fraction > 1 &&
               dtStatusSucceed(mQuery.getPolyHeight(mFound[std::size_t(count) - 1], &end.x, &height)) &&
               std::abs(height - end.y) < mGrid.walker.height / 2;
    };
    return isClear(1) || isClear(-1);
}

void WalkMesh::Straighten(std::vector<Vector3>& corners)
{
    constexpr std::size_t kMostSkipped = 6;
    std::vector<Vector3> kept;
    for (std::size_t i = 0; i < corners.size();)
    {
        kept.push_back(corners[i]);
        std::size_t next = Max(Min(i + 1 + kMostSkipped, corners.size() - 1), i + 1);
        while (next > i + 1 && !IsStraightWalk(corners[i], corners[next])) --next;
        i = next;
    }
    corners = std::move(kept);
}

}  // namespace koro::navigation
