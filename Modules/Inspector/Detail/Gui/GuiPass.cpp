#include <koro/Modules/Inspector/Detail/Gui/GuiPass.h>

#include <koro/Commons/Gl/DrawState.h>
#include <koro/Modules/Inspector/Detail/Gui/InspectorShaders.h>

#include <cmath>

namespace koro
{

GuiPass::GuiPass(const GlInfo& gl) : mShader(gl, GetInspectorShader("Gui.vert"), GetInspectorShader("Gui.frag")) {}

void GuiPass::UploadFonts(ImFontAtlas& atlas)
{
    unsigned char* pixels = nullptr;
    int width = 0, height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    mFonts.Bind(0);
    mFonts.Allocate(width, height);
    mFonts.Write(Image(width, height, std::span(pixels, std::size_t(width) * std::size_t(height) * 4)));
    mFonts.Finish({});
}

void GuiPass::Draw(const ImDrawData& data, int width, int height)
{
    glViewport(0, 0, width, height);
    mShader.Use();
    glUniform2f(mShader.FindUniform("uSize"), data.DisplaySize.x, data.DisplaySize.y);
    mFonts.Bind(0);
    mArray.Bind();

    const ImVec2 pixelScale{float(width) / data.DisplaySize.x, float(height) / data.DisplaySize.y};
    for (int i = 0; i < data.CmdListsCount; ++i) DrawCommands(*data.CmdLists[i], pixelScale, height);
    DrawState{}.Apply();  // a scissor must not cut what the window shows
}

void GuiPass::DrawCommands(const ImDrawList& list, ImVec2 pixelScale, int height)
{
    mIndices.Upload(std::span(list.IdxBuffer.Data, std::size_t(list.IdxBuffer.Size)));
    mVertices.Upload(std::span(list.VtxBuffer.Data, std::size_t(list.VtxBuffer.Size)));
    for (const ImDrawCmd& command : list.CmdBuffer)
    {
        const auto toPixels = [](float logical, float scale) { return static_cast<int>(std::lround(logical * scale)); };
        const int left = toPixels(command.ClipRect.x, pixelScale.x), top = toPixels(command.ClipRect.y, pixelScale.y);
        const int right = toPixels(command.ClipRect.z, pixelScale.x);
        const int bottom = toPixels(command.ClipRect.w, pixelScale.y);
        if (command.UserCallback || right <= left || bottom <= top) continue;
        DrawState{.blend = true, .scissor = PixelRect{left, height - bottom, right - left, bottom - top}}.Apply();

        // OpenGL ES 3.0 cannot name a draw's first vertex, so the attributes move instead.
        const std::size_t first = command.VtxOffset * sizeof(ImDrawVert);
        const Attribute attributes[] = {
            {0, 2, GL_FLOAT, first + offsetof(ImDrawVert, pos)},
            {1, 2, GL_FLOAT, first + offsetof(ImDrawVert, uv)},
            {2, 4, GL_UNSIGNED_BYTE, first + offsetof(ImDrawVert, col), Attribute::Read::Fraction}};
        mArray.AddVertices(mVertices.Get(), {attributes, sizeof(ImDrawVert)});
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                       sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(command.IdxOffset * sizeof(ImDrawIdx)));
    }
}

}  // namespace koro
