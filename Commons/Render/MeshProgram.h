// The mesh shaders, Koro's or a CustomShader, compiled for one combination of features.
#pragma once

#include <koro/Assets/Material.h>
#include <koro/Assets/Mesh.h>
#include <koro/Gl/Shader.h>
#include <koro/Render/PlainTextures.h>

#include <array>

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
    static constexpr int kFirstCustomUnit = 8;
    static constexpr int kUnitCount = 16;

    /// The layout is in Shaders/Material.glsl.
    using PackedMaterial = std::array<Vector4, 3>;
    static PackedMaterial PackMaterial(const Material& material);

    /// The "#define KORO_..." lines. Equal lines can share a program.
    static std::string DescribeFeatures(const Mesh& mesh, const Material& material, bool isSkinned);

    MeshProgram(const GlInfo& gl, const CustomShader* custom, std::string_view features);

    void Use() const { mShader.Use(); }

    // The program must be in use.
    void SetMaterial(const PackedMaterial& material);
    /// Those that are not given are zero. Throws if one has the wrong type.
    void SetCustomUniforms(const std::vector<Uniform>& uniforms, PlainTextures& textures);

private:
    struct CustomUniform
    {
        std::string name;
        GLint location;
        GLenum type;
        int unit;
    };

    void FindCustomUniforms();
    void SetUniform(const CustomUniform& uniform, const UniformValue* value, PlainTextures& textures) const;

    std::string mName;
    Shader mShader;
    GLint mMaterialLocation;
    PackedMaterial mMaterial{};
    std::vector<CustomUniform> mCustomUniforms;
    std::vector<std::string> mReportedNames;
};

}  // namespace koro
