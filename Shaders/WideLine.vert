// Core OpenGL has no wide lines, so each is a rectangle facing the screen: two triangles, six vertices.
#include <koro/Sketch.glsl>

out vec4 vColor;

// Positive in front of the near plane.
float GetNearDistance(Point point)
{
    return point.clip.z + point.clip.w;
}

// `point`, or where the line from it crosses the near plane. Behind the eye, dividing by w would mirror it.
Point ClipToNearPlane(Point point, Point other)
{
    float here = GetNearDistance(point), there = GetNearDistance(other);
    if (here >= 0.0 || there < 0.0) return point;  // with both ends outside, GL drops the whole rectangle
    float share = here / (here - there);
    return Point(mix(point.clip, other.clip, share), mix(point.color, other.color, share));
}

void main()
{
    // The two triangles use corners 0 1 2 and 1 2 3, whose bits choose an end and a side.
    int line = gl_VertexID / 6, vertex = gl_VertexID - 6 * line;
    int corner = vertex < 3 ? vertex : vertex - 2;
    vec2 outward = vec2(corner >> 1, corner & 1) * 2.0 - 1.0;

    Point first = ReadPoint(2 * line), second = ReadPoint(2 * line + 1);
    Point start = ClipToNearPlane(first, second), end = ClipToNearPlane(second, first);

    // The step from start to end on the screen, times both w's, which leaves its direction as it is.
    vec2 run = (end.clip.xy * start.clip.w - start.clip.xy * end.clip.w) * GetHalfPicture();
    vec2 along = dot(run, run) > 0.0 ? normalize(run) : vec2(1.0, 0.0);
    // The ends stick out by half the width too, so that lines which meet leave no notch.
    vec2 pixels = (along * outward.x + vec2(-along.y, along.x) * outward.y) * (0.5 * GetPenWidth());

    gl_Position = corner < 2 ? start.clip : end.clip;
    gl_Position.xy += pixels / GetHalfPicture() * gl_Position.w;
    vColor = corner < 2 ? start.color : end.color;
}
