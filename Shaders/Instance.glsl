// What differs between two meshes in one draw call: Instance or SmallInstance in Commons/Render/Instance.h.
#include <koro/Table.glsl>

layout(location = 6) in uvec2 aInstanceCodes;

uniform highp usampler2D uInstanceTable;

struct MeshInstance
{
    mat3x4 worldFromLocal;  // three rows
    vec4 tint;
    uint textureLayer;
    uint renderLayer;
    uint skinSlot;
    uint morphSlot;
};

// One code, with a y of 0, or three that are packed: see CodeRun.
uint GetInstanceCode()
{
    uvec2 low = aInstanceCodes & 0x1FFFFFu, high = aInstanceCodes >> 21;
    int turn = gl_InstanceID % 3;
    uint unpacked = turn == 0 ? low.x : turn == 1 ? low.y : high.x | (high.y & 1023u) << 11;
    return aInstanceCodes.y == 0u ? aInstanceCodes.x : unpacked;
}

// From the low 16 bits of each.
vec3 WidenFloats(uvec3 bits)
{
    return uintBitsToFloat((bits & 0x8000u) << 16 | (((bits & 0x7FFFu) << 13) + (107u << 23)));
}

// T * R * S, as Transform::ToMatrix4 makes it.
mat3x4 ComposeRows(vec3 position, vec4 q, vec3 scale)
{
    vec4 two = q + q;
    vec3 turn = two.w * q.xyz;
    float rest = two.w * q.w - 1.0;
    return mat3x4(vec4((two.x * q.xyz + vec3(rest, -turn.z, turn.y)) * scale, position.x),
                  vec4((two.y * q.xyz + vec3(turn.z, rest, -turn.x)) * scale, position.y),
                  vec4((two.z * q.xyz + vec3(-turn.y, turn.x, rest)) * scale, position.z));
}

MeshInstance ReadInstance()
{
    uint code = GetInstanceCode(), first = code & 0x1FFFFFEu;
    uvec4 a = ReadTable(uInstanceTable, first), b = ReadTable(uInstanceTable, first + 1u);
    if ((code & 1u) != 0u)
    {
        vec4 rotation = vec4(ivec4(b >> 16) - 32768) / 32000.0;
        vec3 tint = vec3(uvec3(a.w, a.w >> 16, b.w) & 4095u) / 4095.0;
        return MeshInstance(ComposeRows(uintBitsToFloat(a.xyz), rotation, WidenFloats(b.xyz)), vec4(tint, 1.0),
                            (a.w >> 12 & 15u) | (a.w >> 24 & 240u), b.w >> 12 & 15u, 0u, 0u);
    }
    uvec4 c = ReadTable(uInstanceTable, first + 2u), d = ReadTable(uInstanceTable, first + 3u);
    vec4 tint = vec4(uvec4(a.x, a.x >> 16, a.y, a.y >> 16) & 65535u) / 4095.0;
    return MeshInstance(mat3x4(uintBitsToFloat(b), uintBitsToFloat(c), uintBitsToFloat(d)), tint, a.z & 255u, a.w >> 24,
                        a.z >> 8, a.w & 0xFFFFFFu);
}
