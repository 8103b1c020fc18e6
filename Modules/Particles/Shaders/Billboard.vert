#include <koro/Quad.glsl>
#include <koro/Table.glsl>

layout(location = 0) in uint aNumber;  // one for every quad

uniform highp usampler2D uQuads;  // three texels each: struct BillboardQuad

void main()
{
    vec4 first = uintBitsToFloat(ReadTable(uQuads, 3u * aNumber));
    vec4 second = uintBitsToFloat(ReadTable(uQuads, 3u * aNumber + 1u));
    uvec4 third = ReadTable(uQuads, 3u * aNumber + 2u);

    vec4 tint = vec4(third.yyyy >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    vec4 source = vec4(third.zzww >> uvec4(0, 16, 0, 16) & uvec4(65535, 65535, 65535, 32767));
    WriteQuad(first.xyz, vec3(first.w, second.xy), vec3(second.zw, uintBitsToFloat(third.x)), source, tint,
              third.w >> 31 == 0u ? 1.0 : 0.0);
}
