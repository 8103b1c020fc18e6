#include <koro/Frame.glsl>

// One of each for every sprite: SpriteInstance. There are no vertices; the corner comes from gl_VertexID.
layout(location = 0) in vec2 aTopLeft;
layout(location = 1) in vec4 aEdges;   // across, then down
layout(location = 2) in vec4 aSource;  // left, top, width and height in texels
layout(location = 3) in vec4 aTint;

uniform vec4 uSheet;  // 1 / width, 1 / height, the deepest mipmap level, and 1 / the glyph sheet's side

out vec3 vUvAndLevel;
flat out vec4 vUvBounds;
flat out vec4 vTint;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 position = aTopLeft + aEdges.xy * corner.x + aEdges.zw * corner.y;
    gl_Position = vec4(position * 2.0 / uScreenSize, 0.0, 1.0);  // Matrix4::CreateSimpleViewProjection

    // A flat picture shrinks evenly, so one mipmap level serves all of it.
    vec2 texelsPerPixel = aSource.zw / max(vec2(length(aEdges.xy), length(aEdges.zw)) * uPixelScale, 1e-6);
    float deepest = min(uSheet.z, floor(log2(min(aSource.z, aSource.w) + 0.5)));  // its texels still fit in the source
    float level = clamp(log2(max(texelsPerPixel.x, texelsPerPixel.y)), 0.0, deepest);

    // Staying half a texel inside the source keeps its neighbours in the sheet from bleeding in.
    float inset = 0.5 * exp2(ceil(level - 0.001));
    vUvBounds = vec4(aSource.xy + inset, aSource.xy + aSource.zw - inset) * uSheet.xyxy;
    vUvAndLevel = vec3((aSource.xy + aSource.zw * corner) * uSheet.xy, level);
    vTint = vec4(aTint.rgb * aTint.a, aTint.a);

#ifdef KORO_GLYPHS
    if (aSource.x < 32768.0) return;  // SpriteInstance::kGlyph
    vec2 topLeft = aSource.xy - vec2(32768.0, 0.0);
    vUvBounds = vec4(topLeft + 0.5, topLeft + aSource.zw - 0.5) * uSheet.w;
    vUvAndLevel = vec3((topLeft + aSource.zw * corner) * uSheet.w, -max(1.0 / max(texelsPerPixel.x, texelsPerPixel.y), 1.0));
#endif
}
