// Floor's one material: per-pixel Blinn-Phong over a texture, or over an array of them.
#pragma once

#include "Gl.h"
#include "Streaming.h"
#include "Tuning.h"

#include <algorithm>

namespace bench
{

constexpr const char* kLitCommon = R"(
    #if SMOOTH
        #define FACE smooth
    #else
        #define FACE flat
    #endif
    float Diffuse(vec3 n) { return AMBIENT + DIFFUSE * max(dot(n, L), 0.0); }
    )";

constexpr const char* kLitVertexShader = R"(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec3 uv;
    layout(location = 3) in vec4 place;
    layout(location = 4) in vec4 q;
    layout(location = 5) in float layer;
    uniform mat4 clipFromWorld;
    uniform vec3 eye;
    FACE out vec3 vNormal;
    FACE out float vDiffuse;
    out vec3 vToEye;
    out vec2 vUv;
    flat out float vLayer;
    vec3 Rotate(vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
    void main()
    {
    #if MERGE
        vec3 world = position;
        vNormal = normal;
        vLayer = uv.z;
    #else
        vec3 world = Rotate(position) * place.w + place.xyz;
        vNormal = Rotate(normal);
        vLayer = layer;
    #endif
        vUv = uv.xy;
        vToEye = eye - world;
        vDiffuse = Diffuse(vNormal);
        gl_Position = clipFromWorld * vec4(world, 1.0);
    })";

static_assert(kShininess == 32, "the fragment shader squares five times");

constexpr const char* kLitFragmentShader = R"(
    FACE in vec3 vNormal;
    FACE in float vDiffuse;
    in vec3 vToEye;
    in vec2 vUv;
    flat in float vLayer;
    out vec4 color;
    #if LAYERED
        uniform sampler2DArray skin;
        vec3 Texel() { return texture(skin, vec3(vUv, vLayer)).rgb; }
    #else
        uniform sampler2D skin;
        vec3 Texel() { return texture(skin, vUv).rgb; }
    #endif
    void main()
    {
    #if PIXEL
        vec3 n = bool(SMOOTH) ? normalize(vNormal) : vNormal, h = normalize(vToEye) + L;
        float s = max(dot(n, h), 0.0);
        s = s * s / dot(h, h); s *= s; s *= s; s *= s; s *= s;
        color = vec4(Texel() * (bool(SMOOTH) ? Diffuse(n) : vDiffuse) + SPECULAR * s, 1.0);
    #else
        color = vec4(Texel() * vDiffuse, 1.0);
    #endif
    })";

inline GLuint MakeLitProgram(const Tuning& tuning, Kind kind)
{
    const std::string common = Define("MERGE", tuning.merge) + Define("PIXEL", tuning.pixel) +
                               Define("LAYERED", kind == Kind::City) + Define("SMOOTH", kind == Kind::Statues) +
                               kLitCommon;
    return LinkProgram(common + kLitVertexShader, common + kLitFragmentShader);
}

inline void UploadSkins(const std::vector<Texture>& textures, const Tuning& tuning)
{
    const std::vector<std::uint8_t> texels = StackTexels(textures);
    const int size = textures[0].size, layers = int(textures.size());
    const GLenum target = layers > 1 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    if (layers > 1)
        glTexImage3D(target, 0, GL_RGBA8, size, size, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    else
        glTexImage2D(target, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glGenerateMipmap(target);
    constexpr GLint kFilters[] = {GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, kFilters[std::clamp(tuning.filter + 1, 0, 3)]);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, tuning.filter < 0 ? GL_NEAREST : GL_LINEAR);
}

}  // namespace bench
