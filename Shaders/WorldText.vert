#include <koro/Frame.glsl>

// One of each for every glyph: WorldText::Instance. The corner comes from gl_VertexID.
layout(location = 0) in vec3 aTopLeft;
layout(location = 1) in vec3 aAcross;
layout(location = 2) in vec3 aDown;
layout(location = 3) in vec4 aSource;  // left, top, width and height in texels
layout(location = 4) in vec4 aColor;

out vec3 vWorldPosition;
out vec2 vTexel;
flat out vec4 vBounds;
flat out vec4 vColor;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vWorldPosition = aTopLeft + aAcross * corner.x + aDown * corner.y;
    gl_Position = uClipFromWorld * vec4(vWorldPosition, 1.0);
    vTexel = aSource.xy + aSource.zw * corner;
    vBounds = vec4(aSource.xy + 0.5, aSource.xy + aSource.zw - 0.5);
    vColor = vec4(aColor.rgb * aColor.a, aColor.a);
}
