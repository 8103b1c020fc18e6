#include <koro/Modules/Navigation/Detail/OpenGround.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <map>

namespace koro::navigation
{
namespace
{

/// X and Z are in cells from the region's corner, and Y is in metres.
using CellTriangle = std::array<Vector3, 3>;
using CellRow = std::bitset<Grid::kCellsInRegion>;
using Coverage = std::array<CellRow, Grid::kCellsInRegion>;

constexpr auto kRegionCells = static_cast<float>(Grid::kCellsInRegion);

/// Seen from above, whether some line parts the triangle from the region by a cell or more.
bool MissesRegion(const CellTriangle& triangle)
{
    const auto isParted = [&](Vector3 across) {
        const Vector3 middle{kRegionCells / 2, 0, kRegionCells / 2};
        const auto measure = [&](std::size_t corner) { return Dot(triangle[corner] - middle, across); };
        const auto [low, high] = std::minmax({measure(0), measure(1), measure(2)});
        return Max(low, -high) > (kRegionCells / 2 + 1) * (std::abs(across.x) + std::abs(across.z));
    };
    for (std::size_t i = 0; i < 3; ++i)
        if (isParted(Cross(triangle[(i + 1) % 3] - triangle[i], Vector3::UnitY()))) return true;
    return isParted(Vector3::UnitX()) || isParted(Vector3::UnitZ());
}

/// Marks the cells that it reaches into along the middle of their row. Recast fills all of those.
void Cover(const CellTriangle& triangle, Coverage& rows)
{
    const auto toCell = [](float place) { return static_cast<std::size_t>(Clamp(place, 0.0f, kRegionCells)); };
    const auto [front, back] = std::minmax({triangle[0].z, triangle[1].z, triangle[2].z});
    for (std::size_t row = toCell(front); row < toCell(back + 1); ++row)
    {
        const float z = static_cast<float>(row) + 0.5f;
        float left = kInfinity, right = -kInfinity;
        for (std::size_t i = 0; i < 3; ++i)
        {
            const Vector3 &from = triangle[i], &to = triangle[(i + 1) % 3];
            if ((from.z < z) == (to.z < z)) continue;
            const float x = Lerp(from.x, to.x, (z - from.z) / (to.z - from.z));
            left = Min(left, x);
            right = Max(right, x);
        }
        const std::size_t begin = toCell(left + 0.25f), end = toCell(right + 0.75f);
        if (begin < end) rows[row] |= ~CellRow() >> (rows.size() - (end - begin)) << begin;
    }
}

}  // namespace

std::vector<float> FindOpenSheets(const Grid& grid, const Box& region, std::span<const Vector3> corners)
{
    constexpr std::size_t kMostLevels = 16;
    std::map<float, Coverage> levels;
    std::vector<std::pair<float, float>> spans;  // of the triangles, from bottom to top
    for (std::size_t i = 0; i < corners.size(); i += 3)
    {
        const auto place = [&](const Vector3& corner) {
            return Vector3{(corner.x - region.lower.x) / grid.cell, corner.y, (corner.z - region.lower.z) / grid.cell};
        };
        const CellTriangle triangle{place(corners[i]), place(corners[i + 1]), place(corners[i + 2])};
        if (MissesRegion(triangle)) continue;
        const auto [bottom, top] = spans.emplace_back(std::minmax({triangle[0].y, triangle[1].y, triangle[2].y}));
        if (bottom == top) Cover(triangle, levels[top]);
        if (levels.size() > kMostLevels) return {};
    }

    std::vector<float> sheets;
    for (const auto& [height, rows] : levels)
        if (std::ranges::all_of(rows, [](const CellRow& row) { return row.all(); })) sheets.push_back(height);

    // Anything else must be buried, with a sheet too close above it for a walker to stand there, as the sides of
    // paving stones are. It must not lower the ceiling of a floor further down, either.
    const float cramped = 0.9f * grid.walker.height;
    for (const auto& [bottom, top] : spans)
    {
        const auto lid = std::ranges::lower_bound(sheets, top);
        if (lid == sheets.end()) return {};
        if (*lid == bottom) continue;
        const float base = lid == sheets.begin() ? bottom : *(lid - 1);
        if (bottom < base || *lid - base > cramped) return {};
    }
    return sheets;
}

}  // namespace koro::navigation
