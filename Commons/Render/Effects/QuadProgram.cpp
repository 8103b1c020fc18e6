#include <koro/Render/Effects/QuadProgram.h>

#include <koro/Render/MeshProgram.h>

namespace koro
{

QuadProgram::QuadProgram(const GlInfo& gl, const char* vertexShader, VertexLayout layout, bool is2D)
    : mGl(gl), mVertexShader(vertexShader), mLayout(layout), mIs2D(is2D)
{
}

bool QuadProgram::Prepare(const Lighting& lighting)
{
    constexpr const char* kDefines[] = {"", "#define KORO_FOG\n#define KORO_SKY false\n",
                                        "#define KORO_FOG\n#define KORO_SKY true\n"};
    const std::size_t kind = mIs2D || !lighting.fog ? 0 : lighting.sky ? 2 : 1;
    std::optional<Shader>& shader = mShaders[kind];
    if (!shader)
        shader.emplace(mGl, GetBuiltInShader(mVertexShader), GetBuiltInShader("Quad.frag"),
                       mIs2D ? "#define KORO_2D\n" : kDefines[kind]);
    if (std::exchange(mShader, &*shader) == &*shader) return false;

    shader->Use();
    glUniform1i(shader->FindUniform("uSkyBlurs"), MeshProgram::kSkyUnit);
    mSheetLocation = shader->FindUniform("uSheet");
    return true;
}

void QuadProgram::Use() const
{
    (mIs2D ? glDisable : glEnable)(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);  // a flipped picture shows its back
    glEnable(GL_BLEND);
    mShader->Use();
}

void QuadProgram::Draw(SpriteSheets& sheets, SpriteSheets::Binding binding, const Buffer& buffer, std::size_t first,
                       std::size_t count, FrameStats& stats)
{
    sheets.Bind(binding, mSheetLocation);
    mArray.BindWithInstances(buffer, mLayout, first);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    ++stats.drawCalls;
    stats.triangles += 2 * static_cast<std::int64_t>(count);
}

}  // namespace koro
