in vec2 vUv;
flat in vec4 vUvBounds;
flat in vec4 vTint;
flat in float vLevel;

uniform sampler2D uTexture;  // sRGB and premultiplied, like the picture it goes into

layout(location = 0) out vec4 oColor;

void main()
{
    oColor = textureLod(uTexture, clamp(vUv, vUvBounds.xy, vUvBounds.zw), vLevel) * vTint;
}
