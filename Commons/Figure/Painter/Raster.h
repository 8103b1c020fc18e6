// Paints a figure into an image.
#pragma once

#include <koro/Assets/Image.h>
#include <koro/Figure/FigureView.h>
#include <koro/Figure/Painter/Faces.h>

namespace koro::painter
{

Image PaintImage(const Faces& faces, const FigureView& view);

}  // namespace koro::painter
