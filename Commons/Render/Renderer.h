// Turns a RenderScene into pixels: a Z-buffered mesh pass, then an alpha-blended sprite pass. It owns every GL object,
// so its context must be current for all of its life. The Game owns it.
#pragma once

#include <koro/Gl/Framebuffer.h>
#include <koro/Render/MeshPass.h>
#include <koro/Render/Sketches/SketchPass.h>
#include <koro/Render/SpritePass.h>

#include <optional>

namespace koro
{

class Renderer
{
public:
    /// Offscreen, it draws into a framebuffer of its own with that many samples. Otherwise it draws into the window's.
    Renderer(bool isOffscreen, int samples);

    /// The size is in real pixels.
    FrameStats Draw(const RenderScene& scene, int width, int height);
    /// What Draw has just drawn. Throws if GL has reported any error.
    Image ReadPicture();

    // For drawing with passes of one's own, as the inspector does.
    const GlInfo& GetGl() const { return mGl; }
    void BindTarget(int width, int height);

private:
    GlInfo mGl = LoadGl();
    bool mIsOffscreen;
    int mSamples;
    int mWidth = 0;
    int mHeight = 0;
    std::optional<Framebuffer> mTarget;
    std::optional<Framebuffer> mResolved;
    Buffer mFrameUniforms{GL_UNIFORM_BUFFER};

    MeshPass mMeshes{mGl};
    std::optional<SketchPass> mSketches;  // made for the first line or point
    std::optional<SpritePass> mSprites;   // made for the first sprite
};

}  // namespace koro
