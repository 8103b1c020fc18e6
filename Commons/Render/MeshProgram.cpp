#include <koro/Commons/Render/MeshProgram.h>

#include <koro/Commons/Scene/Detail/LookTable.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr std::pair<const char*, int> kOwnSamplers[] = {
    {"uColorTextures", MeshProgram::kColorUnit},
    {"uEmissionTexture", MeshProgram::kEmissionUnit},
    {"uNormalTexture", MeshProgram::kNormalUnit},
    {"uPoses", MeshProgram::kPoseUnit},
    {"uMorphTargets", MeshProgram::kMorphUnit},
    {"uPbrMetallicRoughnessTexture", MeshProgram::kMetallicRoughnessUnit},
    {"uPbrOcclusionTexture", MeshProgram::kOcclusionUnit},
    {"uInstanceTable", MeshProgram::kInstanceUnit},
    {"uLampShadowMaps", MeshProgram::kLampShadowUnit},
    {"uSunShadowMaps", MeshProgram::kShadowUnit},
    {"uSkyBlurs", MeshProgram::kSkyUnit}};

constexpr const char* kHasHoles = "#define KORO_HAS_HOLES\n";

ShaderFile ChooseStage(const ShaderFile* custom, std::string_view builtInName)
{
    return custom && !custom->text.empty() ? *custom : GetBuiltInShader(builtInName);
}

ShaderFile AppendLines(ShaderFile file, std::string_view lines)
{
    if (!lines.empty()) file.text.append("\n").append(lines);
    return file;
}

}  // namespace

MeshProgram::PackedMaterial MeshProgram::PackMaterial(const Material& material)
{
    const Vector4 emission = material.emission.ToLinear();
    const UvTransform& uv = material.uvTransform;
    return {{{emission.x, emission.y, emission.z, material.alphaCutoff},
             {uv.uAxis.x, uv.uAxis.y, uv.vAxis.x, uv.vAxis.y},
             {uv.offset.x, uv.offset.y, material.specular, std::max(material.shininess, 1.0f)},
             {material.metallic, material.roughness, material.normalScale, Clamp(material.occlusionStrength, 0, 1)}}};
}

std::string MeshProgram::DescribeFeatures(const Subject& subject, const Material& material, SceneFeatures scene)
{
    const Mesh& mesh = subject.mesh;
    const bool isFlat = material.shading == Shading::Flat;
    const bool isLit = material.IsLit();
    const bool isPbr = material.shading == Shading::Pbr;
    if (!isLit) scene = {.sky = scene.sky && scene.fog, .fog = scene.fog};
    const bool glows = !isFlat && material.emission.WithAlpha(1) != Color::Black();
    const std::pair<std::string_view, bool> features[] = {
        {"CUSTOM", material.shader != nullptr},
        {"SKINNED", subject.isSkinned},
        {"MORPHED", !mesh.morphTargets.empty()},
        {"VERTEX_COLORS", !isFlat && !mesh.colors.empty()},
        {"TEXTURED", subject.isTextured},
        {"DIFFUSE", isLit},
        {"SPECULAR", material.shading == Shading::Phong && material.specular > 0},
        {"PBR", isPbr},
        {"SPECULAR_GLOSSINESS", isPbr && material.specularColor},
        {"METALLIC_ROUGHNESS_MAP", isPbr && material.metallicRoughnessTexture},
        {"OCCLUSION_MAP", isLit && material.occlusionTexture},
        {"NORMAL_MAP", isLit && material.normalTexture},
        {"EMISSION", glows},
        {"EMISSION_MAP", glows && material.emissionTexture},
        {"CUTOUT", material.alphaMode == AlphaMode::Cutout},
        {"BLEND", IsBlended(material)},
        {"ADDITIVE", material.alphaMode == AlphaMode::Additive},
        {"DOUBLE_SIDED", material.doubleSided},
        {"SHADOWS", scene.shadows},
        {"LOCAL_LIGHTS", scene.localLights},
        {"LAMP_SHADOWS", scene.lampShadows},
        {"LIGHT_LAYERS", scene.lightLayers},
        {"SKY", scene.sky},
        {"FOG", scene.fog}};

    std::string lines = scene == SceneFeatures{} ? "" : "#define KORO_SCENE_LIGHT\n";
    if (material.alphaMode == AlphaMode::Cutout || material.alphaMode == AlphaMode::Blend) lines += kHasHoles;
    if (!material.mapUvs.empty()) lines += "#define KORO_MAP_UVS\n";
    for (const auto& [name, isOn] : features)
        lines.append("#define KORO_").append(name).append(isOn ? " true\n" : " false\n");
    return lines;
}

std::string MeshProgram::DescribeDepthFeatures(const Subject& subject, const Material& material, bool isForLamp)
{
    std::string depthOnly = "#define KORO_DEPTH_ONLY\n";
    if (isForLamp) depthOnly.append("#define KORO_LAMP_DEPTH\n").append(kHasHoles);
    // A shader of the user's may move vertices or cut holes by anything that it reads, so it runs whole.
    if (material.shader) return depthOnly + DescribeFeatures(subject, material, {});
    const bool hasHoles = material.alphaMode != AlphaMode::Opaque;
    const Material bare{.shading = hasHoles && material.shading != Shading::Flat ? Shading::Unlit : Shading::Flat,
                        .alphaMode = material.alphaMode};
    return depthOnly + DescribeFeatures({subject.mesh, subject.isSkinned, subject.isTextured && hasHoles}, bare, {});
}

MeshProgram::MeshProgram(const GlInfo& gl, const CustomShader* custom, std::string_view features)
    : mShader(gl, ChooseStage(custom ? &custom->vertex : nullptr, "Mesh.vert"),
              AppendLines(ChooseStage(custom ? &custom->fragment : nullptr, "Mesh.frag"), gl.meshEpilogue), features),
      mMaterialLocation(mShader.FindUniform("uMaterial")), mExtrasLocation(mShader.FindUniform("uMaterialExtras")),
      mSolidLocation(mShader.FindUniform("uKeepsOnlySolid"))
{
    Use();
    for (const auto& [name, unit] : kOwnSamplers) glUniform1i(mShader.FindUniform(name), unit);
    if (custom) mCustomUniforms.emplace(CustomUniforms(mShader, *custom, {"Vertex.glsl", "Surface.glsl"}));
}

void MeshProgram::SetMaterial(const PackedMaterial& material)
{
    if (std::exchange(mMaterial, material) != material)
        glUniform4fv(mMaterialLocation, static_cast<GLsizei>(material.size()), &material[0].x);
}

void MeshProgram::KeepOnlySolid(bool keeps)
{
    if (std::exchange(mKeepsOnlySolid, keeps) != keeps) glUniform1i(mSolidLocation, keeps);
}

void MeshProgram::SetMaterialExtras(const Material& material) const
{
    if (mExtrasLocation < 0) return;
    std::array<Vector4, 9> extras{};
    for (const auto& [map, usesSecondUvs, uv] : material.mapUvs)
    {
        const std::size_t first = 2 * static_cast<std::size_t>(map);
        extras.at(first) = {uv.uAxis.x, uv.uAxis.y, uv.vAxis.x, uv.vAxis.y};
        extras.at(first + 1) = {uv.offset.x, uv.offset.y, usesSecondUvs ? 2.0f : 1.0f, 0};
    }
    if (material.specularColor) extras.back() = material.specularColor->ToLinear();
    glUniform4fv(mExtrasLocation, static_cast<GLsizei>(extras.size()), &extras[0].x);
}

}  // namespace koro
