// Writes a figure as SVG text.
#pragma once

#include <koro/Figure/FigureView.h>
#include <koro/Figure/Painter/Faces.h>

#include <string>

namespace koro::painter
{

std::string PaintSvg(const Faces& faces, const FigureView& view);

}  // namespace koro::painter
