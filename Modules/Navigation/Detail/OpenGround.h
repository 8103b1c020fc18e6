// Most tiles of a wide world are bare level floor. Those all bake to the same squares, so they are worth recognising.
#pragma once

#include <koro/Modules/Navigation/Detail/Baking.h>

namespace koro::navigation
{

/// If all that a walker could meet in the region is level sheets that each cover the whole of it, these are their
/// heights from the lowest up. Otherwise there are none.
std::vector<float> FindOpenSheets(const Grid& grid, const Box& region, std::span<const Vector3> corners);

}  // namespace koro::navigation
