// The bar at the top: freeze, single step and slow motion, and which view and panels show.
#pragma once

#include <koro/Inspector/Inspector.h>
#include <koro/Math/Rect.h>

namespace koro
{

/// At the top of `area`.
void ShowToolbar(Inspector& inspector, Rect area);

}  // namespace koro
