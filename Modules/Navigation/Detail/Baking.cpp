#include <koro/Modules/Navigation/Detail/Baking.h>

#include <koro/Commons/Core/Log.h>
#include <koro/Commons/Math/ToString.h>
#include <koro/Modules/Navigation/Detail/OpenGround.h>

#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <fmt/core.h>

#include <algorithm>

namespace koro::navigation
{

template <class T>
using RecastPointer = std::unique_ptr<T, void (*)(T*)>;

/// The polygons' corners are counted in cells from the corner of the tile.
struct Baker::Ground
{
    RecastPointer<rcPolyMesh> polygons{rcAllocPolyMesh(), rcFreePolyMesh};
    RecastPointer<rcPolyMeshDetail> detail{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

namespace
{

/// The heights that Recast counts in.
struct Heights
{
    Heights(const Grid& grid, std::span<const Vector3> corners)
    {
        const auto [lowest, highest] = std::ranges::minmax(corners, {}, &Vector3::y);
        const CharacterSettings& walker = grid.walker;
        // Fine enough to tell a step from a wall. Detour holds a walker's height in a byte, and Recast any in 13 bits.
        unit = Max(Max(grid.cell / 10, walker.height / 250), (highest.y - lowest.y + walker.height) / 8000);
        bottom = (std::floor(lowest.y / unit) - 1) * unit;
        top = highest.y + 2 * unit;
        room = Max(static_cast<int>(std::ceil(walker.height / unit - 0.01f)), 3);
        // A slope looks like steps too. To find ledges, Recast compares the cells on either side of one.
        const auto count = [&](float metres) { return static_cast<int>(Clamp(metres / unit, 1, float(room - 1))); };
        const float slope = grid.cell * Tan(walker.maxSlope);
        step = count(Max(walker.stepHeight, slope + 2 * unit));
        ledge = count(Max(1.3f * walker.stepHeight, 2 * (slope + unit)));
    }

    Box Trim(Box region) const
    {
        region.lower.y = bottom;
        region.upper.y = top;
        return region;
    }

    float unit;
    float bottom;
    float top;
    int room;
    int step;
    int ledge;
};

bool FillColumns(rcContext& context, const Grid& grid, const Heights& heights, std::span<const Vector3> corners,
                 rcHeightfield& columns)
{
    // A mesh is solid from both sides, so a floor may face either way.
    const float leastUpward = Cos(grid.walker.maxSlope) - 1e-4f;
    std::vector<unsigned char> areas;
    for (std::size_t i = 0; i < corners.size(); i += 3)
    {
        const Vector3 normal = Cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
        areas.push_back(std::abs(normal.y) > leastUpward * Length(normal) ? RC_WALKABLE_AREA : RC_NULL_AREA);
    }
    if (!rcRasterizeTriangles(&context, &corners[0].x, areas.data(), static_cast<int>(areas.size()), columns,
                              heights.step))
        return false;
    rcFilterLowHangingWalkableObstacles(&context, heights.step, columns);
    rcFilterLedgeSpans(&context, heights.room, heights.ledge, columns);
    rcFilterWalkableLowHeightSpans(&context, heights.room, columns);
    return true;
}

std::span<unsigned char> PackTile(const Grid& grid, const Heights& heights, int x, int z, const Baker::Ground& ground)
{
    const rcPolyMesh& polygons = *ground.polygons;
    const rcPolyMeshDetail& detail = *ground.detail;
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams tile{};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyFlags = polygons.flags;
    tile.polyAreas = polygons.areas;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.tileX = x;
    tile.tileY = z;
    const Box region = heights.Trim(grid.GetRegion(x, z));
    const Vector3 border = Vector3{1, 0, 1} * (Grid::kBorderCells * grid.cell);
    for (int axis = 0; axis < 3; ++axis)
    {
        tile.bmin[axis] = region.lower[axis] + border[axis];
        tile.bmax[axis] = region.upper[axis] - border[axis];
    }
    tile.walkableHeight = grid.walker.height;
    tile.walkableRadius = grid.walker.radius;
    tile.walkableClimb = static_cast<float>(heights.step) * heights.unit;
    tile.cs = grid.cell;
    tile.ch = heights.unit;

    unsigned char* data = nullptr;
    int size = 0;
    dtCreateNavMeshData(&tile, &data, &size);
    return {data, static_cast<std::size_t>(size)};
}

/// Null if it is too intricate.
std::shared_ptr<const Baker::Ground> TraceGround(const Grid& grid, const Heights& heights, const Box& region,
                                                 std::span<const Vector3> corners)
{
    rcContext context(false);
    const RecastPointer<rcHeightfield> columns(rcAllocHeightfield(), rcFreeHeightField);
    const RecastPointer<rcCompactHeightfield> tops(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const RecastPointer<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const auto ground = std::make_shared<Baker::Ground>();
    const auto& [polygons, detail] = *ground;
    constexpr int kSide = Grid::kCellsInRegion, kLeastIsland = 16, kCorners = 6;
    constexpr float kOutlineError = 1.1f;  // in cells

    // Monotone regions are the quickest, and have no holes. Recast joins a hole to its region in the order that qsort
    // leaves, and that differs between systems.
    const bool isMade =
        rcCreateHeightfield(&context, *columns, kSide, kSide, &region.lower.x, &region.upper.x, grid.cell,
                            heights.unit) &&
        FillColumns(context, grid, heights, corners, *columns) &&
        rcBuildCompactHeightfield(&context, heights.room, heights.step, *columns, *tops) &&
        rcErodeWalkableArea(&context, Grid::kCellsInRadius, *tops) &&
        rcBuildRegionsMonotone(&context, *tops, Grid::kBorderCells, kLeastIsland, 400) &&
        rcBuildContours(&context, *tops, kOutlineError, 0, *outlines) &&
        (outlines->nconts == 0 ||
         (rcBuildPolyMesh(&context, *outlines, kCorners, *polygons) && polygons->npolys <= Grid::kMostPolygonsInTile &&
          rcBuildPolyMeshDetail(&context, *polygons, *tops, 8 * grid.cell, 2 * grid.cell, *detail)));
    if (!isMade)
        Log(LogLevel::Warning,
            fmt::format("the ground near {} is too intricate to find paths on, and is left out. Give the "
                        "solids there simpler colliders.",
                        ToString(region.GetCenter())));
    return isMade ? ground : nullptr;
}

/// For each height, one level triangle that covers the region.
std::vector<Vector3> SpreadSheets(const Box& region, std::span<const float> heights)
{
    const float side = region.GetSize().x;
    std::vector<Vector3> corners;
    for (const float height : heights)
        for (const Vector3 offset : {Vector3{-1, 0, -1}, Vector3{-1, 0, 4}, Vector3{4, 0, -1}})
            corners.push_back(Vector3{region.lower.x, height, region.lower.z} + offset * side);
    return corners;
}

}  // namespace

Grid::Grid(const CharacterSettings& itsWalker) : walker(itsWalker)
{
    // With only eight bits to it, its multiples are exact, and so no crack opens between two tiles.
    int exponent = 0;
    const float fraction = std::frexp(walker.radius / (kCellsInRadius + 0.5f), &exponent);
    cell = std::ldexp(std::ceil(fraction * 256), exponent - 8);
}

Box Grid::GetRegion(int x, int z) const
{
    const Vector3 corner = GetOrigin() + Vector3{static_cast<float>(x), 0, static_cast<float>(z)} * GetTileSide();
    const float border = kBorderCells * cell, across = GetTileSide() + border;
    return {corner - Vector3{border, 1e30f, border}, corner + Vector3{across, 1e30f, across}};
}

std::span<unsigned char> Baker::BakeTile(const Grid& grid, int x, int z, std::span<const Vector3> corners)
{
    if (corners.empty()) return {};
    const Heights heights(grid, corners);
    const Box region = heights.Trim(grid.GetRegion(x, z));
    std::vector<float> key = FindOpenSheets(grid, region, corners);
    std::shared_ptr<const Ground> ground;
    if (key.empty())
        ground = TraceGround(grid, heights, region, corners);
    else
    {
        constexpr std::size_t kMostKept = 256;
        if (mOpenGrounds.size() == kMostKept) mOpenGrounds.clear();
        const std::vector<Vector3> sheets = SpreadSheets(region, key);
        key.insert(key.end(), {heights.unit, heights.bottom});
        std::shared_ptr<const Ground>& known = mOpenGrounds[key];
        if (!known) known = TraceGround(grid, heights, region, sheets);
        ground = known;
    }
    return ground && ground->polygons->npolys > 0 ? PackTile(grid, heights, x, z, *ground) : std::span<unsigned char>();
}

}  // namespace koro::navigation
