// Turns the triangles in one tile into polygons that a walker's centre can stand on. Recast does the work: it fills a
// grid of columns with the solids, keeps the tops that have room above them, shrinks those by the walker's radius, and
// traces them.
#pragma once

#include <koro/Modules/Physics/CharacterComponent.h>

#include <map>
#include <span>

namespace koro::navigation
{

/// How the ground is cut up for a walker.
struct Grid
{
    /// A walker is this many cells, one more, and as many again across.
    static constexpr int kCellsInRadius = 3;
    static constexpr int kCellsInTile = 75;
    /// A tile looks this far into its neighbours, so that they agree at their edges.
    static constexpr int kBorderCells = kCellsInRadius + 3;
    static constexpr int kCellsInRegion = kCellsInTile + 2 * kBorderCells;
    /// Detour has 22 bits for the two.
    static constexpr int kMostTiles = 1 << 12;
    static constexpr int kMostPolygonsInTile = 1 << 10;

    explicit Grid(const CharacterSettings& itsWalker);

    float GetTileSide() const { return cell * kCellsInTile; }
    /// The corner of tile (0, 0). It is off the round numbers that games walk along, as Detour falters on a seam.
    Vector3 GetOrigin() const { return Vector3{0.25f, 0, 0.625f} * cell; }
    /// With its border, and of any height.
    Box GetRegion(int x, int z) const;

    CharacterSettings walker;
    float cell;
};

class Baker
{
public:
    /// Detour's data for the tile, from dtAlloc, or nothing if it has no ground. Each call must have the same grid.
    std::span<unsigned char> BakeTile(const Grid& grid, int x, int z, std::span<const Vector3> corners);

    struct Ground;

private:
    /// What open ground has baked to, by the heights of its sheets and of Recast's grid.
    std::map<std::vector<float>, std::shared_ptr<const Ground>> mOpenGrounds;
};

}  // namespace koro::navigation
