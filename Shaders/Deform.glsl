// Morph targets and skinning, for ReadVertex in Vertex.glsl. Both read this frame's poses from one texture, in slots of
// three texels: see Commons/Render/PoseTexture.h.
layout(location = 4) in uvec4 aJoints;
layout(location = 5) in vec4 aJointWeights;

uniform sampler2D uPoses;
uniform sampler2D uMorphTargets;  // laid out by GpuDeformers::UploadMorphs

ivec2 FindSlot(uint slot)
{
    return ivec2((slot & 255u) * 3u, slot >> 8);
}

mat3x4 ReadJoint(uint slot)
{
    ivec2 texel = FindSlot(slot);
    return mat3x4(texelFetch(uPoses, texel, 0), texelFetch(uPoses, texel + ivec2(1, 0), 0),
                  texelFetch(uPoses, texel + ivec2(2, 0), 0));
}

// Linear blend skinning: the vertex goes to the weighted mean of where each of its joints would take it.
mat3x4 ReadSkin(uint firstSlot)
{
    uvec4 slots = aJoints + firstSlot;
    return ReadJoint(slots.x) * aJointWeights.x + ReadJoint(slots.y) * aJointWeights.y +
           ReadJoint(slots.z) * aJointWeights.z + ReadJoint(slots.w) * aJointWeights.w;
}

// The first slot holds how many targets have a weight and how many there are. Each later one holds a weight and a target.
void ApplyMorphs(uint firstSlot, inout vec3 position, inout vec3 normal)
{
    ivec2 counts = ivec2(texelFetch(uPoses, FindSlot(firstSlot), 0).xy);
    ivec2 size = textureSize(uMorphTargets, 0);
    int bandRows = size.y / counts.y;
    ivec2 inBand = ivec2(2 * gl_VertexID % size.x, 2 * gl_VertexID / size.x);
    for (int i = 1; i <= counts.x; ++i)
    {
        vec2 morph = texelFetch(uPoses, FindSlot(firstSlot + uint(i)), 0).xy;
        ivec2 texel = inBand + ivec2(0, int(morph.y) * bandRows);
        position += morph.x * texelFetch(uMorphTargets, texel, 0).xyz;
        normal += morph.x * texelFetch(uMorphTargets, texel + ivec2(1, 0), 0).xyz;
    }
}
