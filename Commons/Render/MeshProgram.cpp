#include <koro/Render/MeshProgram.h>

#include <koro/Core/Error.h>
#include <koro/Core/Log.h>

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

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

/// A uniform's value as GL takes it, whatever its C++ type.
struct UniformBytes
{
    std::array<float, 16> floats{};
    GLint integer = 0;
    TextureRef texture;
};

/// Returns false if the value does not suit a uniform of that type.
bool Convert(const UniformValue& value, GLenum type, UniformBytes& bytes)
{
    const auto copy = [&](const auto& floats) { std::memcpy(bytes.floats.data(), &floats, sizeof floats); };
    return std::visit(
        [&]<class T>(const T& given) {
            if constexpr (std::same_as<T, TextureRef>)
                return bytes.texture = given, type == GL_SAMPLER_2D;
            else if constexpr (std::same_as<T, Color>)
                return copy(given.ToLinear()), type == GL_FLOAT_VEC3 || type == GL_FLOAT_VEC4;
            else if constexpr (std::same_as<T, int>)
                return copy(static_cast<float>(bytes.integer = given)),
                       type == GL_INT || type == GL_BOOL || type == GL_FLOAT;
            else
            {
                constexpr GLenum kByCount[] = {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4, GL_FLOAT_MAT4};
                return copy(given), type == kByCount[std::min<std::size_t>(sizeof(T) / 4, 5) - 1];
            }
        },
        value);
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
        {"BLEND", material.alphaMode == AlphaMode::Blend},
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
    if (!custom) return;
    mName = custom->fragment.text.empty() ? custom->vertex.name : custom->fragment.name;
    FindCustomUniforms();
}

void MeshProgram::SetMaterial(const PackedMaterial& material)
{
    if (std::exchange(mMaterial, material) != material)
        glUniform4fv(mMaterialLocation, static_cast<GLsizei>(material.size()), &material[0].x);
}

void MeshProgram::FindCustomUniforms()
{
    GLint count = 0;
    glGetProgramiv(mShader.GetName(), GL_ACTIVE_UNIFORMS, &count);
    int nextUnit = kFirstCustomUnit;
    for (GLuint i = 0; i < static_cast<GLuint>(count); ++i)
    {
        char name[256] = "";
        GLint length = 0;
        CustomUniform uniform{};
        glGetActiveUniform(mShader.GetName(), i, sizeof name, nullptr, &length, &uniform.type, name);
        uniform.name = name;
        uniform.location = mShader.FindUniform(name);
        const auto isThis = [&](const auto& sampler) { return uniform.name == sampler.first; };
        if (uniform.location < 0 || uniform.location == mMaterialLocation || std::ranges::any_of(kOwnSamplers, isThis))
            continue;

        if (uniform.type == GL_SAMPLER_2D)
        {
            if (nextUnit == kUnitCount)
                throw Error(fmt::format("the shader '{}' reads more than {} textures of its own.", mName,
                                        kUnitCount - kFirstCustomUnit));
            glUniform1i(uniform.location, uniform.unit = nextUnit++);
        }
        mCustomUniforms.push_back(uniform);
        // An array is listed once, as "name[0]". Its other items are set as "name[1]" and so on.
        for (GLint item = 1; item < length && uniform.type != GL_SAMPLER_2D; ++item)
        {
            uniform.name = fmt::format("{}[{}]", uniform.name.substr(0, uniform.name.rfind('[')), item);
            uniform.location = mShader.FindUniform(uniform.name.c_str());
            mCustomUniforms.push_back(uniform);
        }
    }
}

void MeshProgram::SetCustomUniforms(const std::vector<Uniform>& uniforms, PlainTextures& textures)
{
    for (const CustomUniform& uniform : mCustomUniforms)
    {
        const auto given = std::ranges::find(uniforms, uniform.name, &Uniform::name);
        SetUniform(uniform, given == uniforms.end() ? nullptr : &given->value, textures);
    }

    // Only a warning, because a driver drops any uniform that does not reach the picture.
    for (const Uniform& given : uniforms)
    {
        if (std::ranges::find(mCustomUniforms, given.name, &CustomUniform::name) != mCustomUniforms.end() ||
            std::ranges::find(mReportedNames, given.name) != mReportedNames.end())
            continue;
        mReportedNames.push_back(given.name);
        std::string names;
        for (const CustomUniform& uniform : mCustomUniforms) names += " " + uniform.name;
        Log(LogLevel::Warning, fmt::format("the shader '{}' reads no uniform named '{}'. It reads:{}", mName,
                                           given.name, names.empty() ? " none" : names));
    }
}

void MeshProgram::SetUniform(const CustomUniform& uniform, const UniformValue* value, PlainTextures& textures) const
{
    UniformBytes bytes;
    if (value && !Convert(*value, uniform.type, bytes))
        throw Error(fmt::format("the value given for the uniform '{}' does not suit its type in the shader '{}'. Use "
                                "float, int, Vector2 to Vector4, Color, Matrix4 or a texture to match it.",
                                uniform.name, mName));

    const float* floats = bytes.floats.data();
    switch (uniform.type)
    {
    case GL_FLOAT: glUniform1fv(uniform.location, 1, floats); break;
    case GL_FLOAT_VEC2: glUniform2fv(uniform.location, 1, floats); break;
    case GL_FLOAT_VEC3: glUniform3fv(uniform.location, 1, floats); break;
    case GL_FLOAT_VEC4: glUniform4fv(uniform.location, 1, floats); break;
    case GL_FLOAT_MAT4: glUniformMatrix4fv(uniform.location, 1, GL_TRUE, floats); break;  // ours are row by row
    case GL_INT:
    case GL_BOOL: glUniform1i(uniform.location, bytes.integer); break;
    case GL_SAMPLER_2D:
        if (!bytes.texture)
            throw Error(fmt::format("the shader '{}' reads the texture '{}', but its material has none of that name. "
                                    "Give one with Material::SetUniform.",
                                    mName, uniform.name));
        textures.Bind(bytes.texture, uniform.unit);
        break;
    default: break;
    }
}

}  // namespace koro
