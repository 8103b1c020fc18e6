// What the inspector paints on the picture itself, under the panels: the traced point, the selection and the labels.
#pragma once

#include <koro/Inspector/Lens/TransformLens.h>

namespace koro
{

/// `area` is the part of the window that the panels leave free.
void PaintMarks(World& world, const Inspector& inspector, const TransformLens& lens, Rect area);

}  // namespace koro
