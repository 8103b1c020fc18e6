in vec3 vUvAndLevel;
flat in vec4 vUvBounds;
flat in vec4 vTint;

uniform sampler2D uTexture;  // sRGB and premultiplied, like the picture it goes into

layout(location = 0) out vec4 oColor;

void main()
{
    oColor = textureLod(uTexture, clamp(vUvAndLevel.xy, vUvBounds.xy, vUvBounds.zw), vUvAndLevel.z) * vTint;
}
