// GL draws a point as a square, out of which Point.frag cuts a disc.
#include <koro/Sketch.glsl>

uniform float uLargestPoint;  // the driver's limit, in real pixels

flat out vec4 vColor;
flat out vec3 vDisc;  // its centre and radius, in real pixels

void main()
{
    Point point = ReadPoint(gl_VertexID);
    float w = point.clip.w;
    vec2 center = point.clip.xy / w;

    float unliftedW = w / (1.0 - GetLift() * uEye.w);
    float projected = aPenMetres * uClipFromView[1][1] * GetHalfPicture().y / unliftedW;
    float diameter = min(max(projected, GetPenWidth()), uLargestPoint - 1.0);

    // A speck has too few pixels to look round, and is left square. A disc's square is a pixel wider than the disc, so
    // that with MSAA it covers all of each pixel that is kept.
    bool isSpeck = diameter < 2.0;
    gl_PointSize = isSpeck ? diameter : diameter + 1.0;
    vDisc = vec3(uViewCorner + (center + 1.0) * GetHalfPicture(), isSpeck ? 3.0 : 0.5 * diameter);
    vColor = point.color;

    // GL may drop a point whose centre is outside the picture, however much of it would show. So the square of a disc
    // that crosses the edge is moved inside, where it still covers that part.
    vec2 inside = clamp(center, -0.99999, 0.99999);
    bool shows = w > 0.0 && length((center - inside) * GetHalfPicture()) < 0.5 * diameter;
    gl_Position = shows ? vec4(inside * w, point.clip.zw) : vec4(0.0, 0.0, 2.0, 1.0);
}
