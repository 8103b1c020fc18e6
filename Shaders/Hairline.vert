// A line one real pixel wide, which GL draws and clips by itself.
#include <koro/Sketch.glsl>

out vec4 vColor;

void main()
{
    Point point = ReadPoint(gl_VertexID);
    gl_Position = point.clip;
    vColor = point.color;
}
