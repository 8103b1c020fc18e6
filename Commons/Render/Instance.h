// All that differs between two meshes in one draw call. Instances lie in tables on the GPU, and a draw call is handed
// only a list of their numbers. So one that rests is sent once, and one that moves once for a view and all its shadows.
// Shaders/Instance.glsl reads them.
#pragma once

#include <koro/Commons/Gl/VertexArray.h>
#include <koro/Commons/Scene/Detail/DrawnTransforms.h>
#include <koro/Commons/Scene/Detail/LinearTint.h>

namespace koro
{

struct InstanceLook
{
    /// The actor's tint times the material's colour.
    LinearTint tint;
    /// The low byte is the texture's layer, and the rest the skin's slot in the PoseTexture.
    std::uint32_t layerAndSkin;
    /// The high byte is the render layer, and the rest the morph weights' slot.
    std::uint32_t renderLayerAndMorphs;
};

struct Instance
{
    /// It comes first, so that a shader which wants only the look reads the same texels for either form.
    InstanceLook look;
    Affine worldFromMesh;
};

/// An InstanceLook in 48 bits. Each colour takes 12 of 16, and the layers lie in the gaps.
struct SmallLook
{
    /// Returns false if it is see-through or brighter than 1. The mesh must not be posed.
    bool Pack(const InstanceLook& look)
    {
        const auto [red, green, blue, alpha] = look.tint.channels;
        if ((red | green | blue) > LinearTint::kOne || alpha != LinearTint::kOne) return false;
        const std::uint32_t layer = look.layerAndSkin;
        redGreenAndLayer = red | (layer & 15) << 12 | std::uint32_t{green} << 16 | layer >> 4 << 28;
        blueAndRenderLayer = blue | look.renderLayerAndMorphs >> 12;
        return true;
    }

    std::uint32_t redGreenAndLayer = 0;
    std::uint32_t blueAndRenderLayer = 0;
};

/// Half the size, for a crowd on the move: a position, a rotation and a scale, from which the vertex shader makes the
/// matrix. It keeps the position whole, and 16 bits of each other number. A table is counted in these.
struct SmallInstance
{
    /// Up to this radius in pixels, no vertex is more than a twentieth of a pixel out.
    static constexpr float kLargestPixelRadius = 64;

    // Neither has a branch, so that a loop can run them on several instances at once.
    static bool Holds(const Vector3& scale) { return (Narrow(scale.x) | Narrow(scale.y) | Narrow(scale.z)) >> 15 == 0; }
    static SmallInstance Pack(const Transform& worldFromMesh, SmallLook look)
    {
        const auto sized = [](float scale) { return Narrow(scale) | (GetBits(scale) >> 31) << 15; };
        const auto fixed = [](float part) {
            return static_cast<std::uint32_t>(static_cast<int>(part * 32000 + 32768.5f));
        };
        const auto& [position, q, scale] = worldFromMesh;
        return {{GetBits(position.x), GetBits(position.y), GetBits(position.z), look.redGreenAndLayer,  //
                 fixed(q.x) << 16 | sized(scale.x), fixed(q.y) << 16 | sized(scale.y),                  //
                 fixed(q.z) << 16 | sized(scale.z), fixed(q.w) << 16 | look.blueAndRenderLayer}};
    }

    std::uint32_t words[8];

private:
    /// The size of a number from 2^-20 to 2^12, as a float of 15 bits. Any other takes more.
    static std::uint32_t Narrow(float value) { return ((GetBits(value) & 0x7FFFFFFF) - ((107 << 23) - 0x1000)) >> 13; }
};

/// The texel at which an instance starts in its table, which is even, with the two fields below added.
using InstanceCode = std::uint32_t;
inline constexpr InstanceCode kSmallInstanceBit = 1;
/// In a lamp's shadow map, the bits from here up say which tile it is drawn in.
inline constexpr int kInstanceTileShift = 25;

/// Where a draw call's codes lie in a buffer of words.
struct CodeRun
{
    std::uint32_t firstWord;
    /// If so, each two words hold three codes of 21 bits, and a top bit that tells the shader so.
    bool isPacked;
};

}  // namespace koro
