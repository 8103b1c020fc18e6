#include <koro/Surface.glsl>

void main()
{
    WriteColor(Shade(ReadSurface()));
}
