#include <koro/Vertex.glsl>

void main()
{
    WriteVertex(ReadVertex());
}
