#include <koro/Frame.glsl>
#ifdef KORO_FOG
#include <koro/Sky.glsl>
#include <koro/Srgb.glsl>
#endif

in vec3 vWorldPosition;
in vec3 vUvAndLevel;
flat in vec4 vUvBounds;
flat in vec4 vTint;
flat in float vCover;

uniform sampler2D uTexture;  // sRGB and premultiplied, like the picture it goes into

layout(location = 0) out vec4 oColor;

void main()
{
    vec4 color = textureLod(uTexture, clamp(vUvAndLevel.xy, vUvBounds.xy, vUvBounds.zw), vUvAndLevel.z) * vTint;
#ifdef KORO_FOG
    // In linear light, as for a mesh. A glow is added to what has its fog already, so it only fades.
    float share = GetFogShare(vWorldPosition);
    vec3 light = SrgbToLinear(color.rgb / max(color.a, 1e-4));
    color.rgb = LinearToSrgb(mix(light, GetFogLight(vWorldPosition, share) * vCover, share)) * color.a;
#endif
    oColor = vec4(color.rgb, color.a * vCover);
}
