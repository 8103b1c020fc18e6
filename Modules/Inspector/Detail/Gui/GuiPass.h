// Draws Dear ImGui's triangles. It owns GL objects, so the Renderer's context must be current for all of its life.
#pragma once

#include <koro/Commons/Gl/GpuTexture.h>
#include <koro/Commons/Gl/Shader.h>
#include <koro/Commons/Gl/Streaming.h>
#include <koro/Commons/Gl/VertexArray.h>

#include <imgui.h>

namespace koro
{

class GuiPass
{
public:
    explicit GuiPass(const GlInfo& gl);

    /// The one texture that panels draw with.
    void UploadFonts(ImFontAtlas& atlas);
    /// The size is in real pixels.
    void Draw(const ImDrawData& data, int width, int height);

private:
    void DrawCommands(const ImDrawList& list, ImVec2 pixelScale, int height);

    Shader mShader;
    GpuTexture mFonts{GL_TEXTURE_2D, Encoding::Data, 0};
    VertexArray mArray;
    StreamBuffer mVertices;
    StreamBuffer mIndices{GL_ELEMENT_ARRAY_BUFFER};
};

}  // namespace koro
