#include <koro/Render/MeshProgram.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr std::pair<const char*, int> kOwnSamplers[] = {{"uColorTextures", MeshProgram::kColorUnit},
                                                        {"uEmissionTexture", MeshProgram::kEmissionUnit},
                                                        {"uNormalTexture", MeshProgram::kNormalUnit},
                                                        {"uPoses", MeshProgram::kPoseUnit},
                                                        {"uMorphTargets", MeshProgram::kMorphUnit}};

ShaderFile ChooseStage(const ShaderFile* custom, std::string_view builtInName)
{
    return custom && !custom->text.empty() ? *custom : GetBuiltInShader(builtInName);
}

}  // namespace

MeshProgram::PackedMaterial MeshProgram::PackMaterial(const Material& material)
{
    const Vector4 emission = material.emission.ToLinear();
    const UvTransform& uv = material.uvTransform;
    return {{{emission.x, emission.y, emission.z, material.alphaCutoff},
             {uv.uAxis.x, uv.uAxis.y, uv.vAxis.x, uv.vAxis.y},
             {uv.offset.x, uv.offset.y, material.specular, std::max(material.shininess, 1.0f)}}};
}

std::string MeshProgram::DescribeFeatures(const Mesh& mesh, const Material& material, bool isSkinned)
{
    const bool isFlat = material.shading == Shading::Flat;
    const bool isLit = material.shading == Shading::Lambert || material.shading == Shading::Phong;
    const bool glows = !isFlat && material.emission.WithAlpha(1) != Color::Black();
    const std::pair<const char*, bool> features[] = {
        {"CUSTOM", material.shader != nullptr},
        {"SKINNED", isSkinned},
        {"MORPHED", !mesh.morphTargets.empty()},
        {"VERTEX_COLORS", !isFlat && !mesh.colors.empty()},
        {"TEXTURED", !isFlat && material.texture},
        {"DIFFUSE", isLit},
        {"SPECULAR", material.shading == Shading::Phong && material.specular > 0},
        {"NORMAL_MAP", isLit && material.normalTexture},
        {"EMISSION", glows},
        {"EMISSION_MAP", glows && material.emissionTexture},
        {"CUTOUT", material.alphaMode == AlphaMode::Cutout},
        {"BLEND", material.alphaMode == AlphaMode::Blend || material.alphaMode == AlphaMode::Additive},
        {"ADDITIVE", material.alphaMode == AlphaMode::Additive},
        {"DOUBLE_SIDED", material.doubleSided}};

    std::string lines;
    for (const auto& [name, isOn] : features) lines += fmt::format("#define KORO_{} {}\n", name, isOn);
    return lines;
}

MeshProgram::MeshProgram(const GlInfo& gl, const CustomShader* custom, std::string_view features)
    : mShader(gl, ChooseStage(custom ? &custom->vertex : nullptr, "Mesh.vert"),
              ChooseStage(custom ? &custom->fragment : nullptr, "Mesh.frag"), features),
      mMaterialLocation(mShader.FindUniform("uMaterial"))
{
    Use();
    for (const auto& [name, unit] : kOwnSamplers) glUniform1i(mShader.FindUniform(name), unit);
    if (custom) mCustomUniforms.emplace(mShader, *custom);
}

void MeshProgram::SetMaterial(const PackedMaterial& material)
{
    if (std::exchange(mMaterial, material) != material)
        glUniform4fv(mMaterialLocation, static_cast<GLsizei>(material.size()), &material[0].x);
}

}  // namespace koro
