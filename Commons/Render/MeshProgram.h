// The mesh shaders, Koro's or a CustomShader, compiled for one combination of features.
#pragma once

#include <koro/Assets/Material.h>
#include <koro/Assets/Mesh.h>
#include <koro/Gl/Shader.h>
#include <koro/Render/CustomUniforms.h>

#include <array>
#include <optional>

namespace koro
{

class MeshProgram
{
public:
    static constexpr int kColorUnit = 0;
    static constexpr int kEmissionUnit = 1;
    static constexpr int kNormalUnit = 2;
    static constexpr int kPoseUnit = 3;
    static constexpr int kMorphUnit = 4;

    /// The layout is in Shaders/Material.glsl.
    using PackedMaterial = std::array<Vector4, 3>;
    static PackedMaterial PackMaterial(const Material& material);

    /// The "#define KORO_..." lines. Equal lines can share a program.
    static std::string DescribeFeatures(const Mesh& mesh, const Material& material, bool isSkinned);

    MeshProgram(const GlInfo& gl, const CustomShader* custom, std::string_view features);

    void Use() const { mShader.Use(); }

    // The program must be in use.
    void SetMaterial(const PackedMaterial& material);
    /// Only for a program made from a CustomShader.
    void SetCustomUniforms(const std::vector<Uniform>& uniforms, PlainTextures& textures)
    {
        mCustomUniforms->Send(uniforms, textures);
    }

private:
    Shader mShader;
    GLint mMaterialLocation;
    PackedMaterial mMaterial{};
    std::optional<CustomUniforms> mCustomUniforms;
};

}  // namespace koro
