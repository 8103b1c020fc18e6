#include <koro/Render/Renderer.h>

namespace koro
{
namespace
{

/// The Frame block of Shaders/Frame.glsl, in its std140 layout.
struct FrameUniforms
{
    Matrix4 viewFromWorld;
    Matrix4 clipFromView;
    Matrix4 clipFromWorld;
    Vector4 eye;
    Vector3 toSun;
    float time;
    Vector3 sunLight;
    float pixelScale;
    Vector3 ambientLight;
    float padding = 0;
    Vector2 screenSize;
    Vector2 endPadding{};
};

}  // namespace

Renderer::Renderer(bool isOffscreen, int samples) : mIsOffscreen(isOffscreen), mSamples(samples)
{
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // every shader writes colour already multiplied by alpha
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DITHER);
    glBindBufferBase(GL_UNIFORM_BUFFER, Shader::kFrameBinding, mFrameUniforms.GetName());
}

FrameStats Renderer::Draw(const RenderScene& scene, int width, int height)
{
    mWidth = width;
    mHeight = height;
    BindTarget();
    UploadFrameUniforms(scene);
    mMeshes.Prepare(scene, height);
    if (!mSketches && !(scene.sketches.IsEmpty() && scene.debug.GetLayers().empty())) mSketches.emplace(mGl);
    if (mSketches) mSketches->Prepare(scene, height);

    glDepthMask(GL_TRUE);
    glClearColor(scene.clearColor.r, scene.clearColor.g, scene.clearColor.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    FrameStats stats;
    mMeshes.DrawOpaque(stats);
    if (mSketches) mSketches->DrawInScene(stats);
    mMeshes.DrawTranslucent(stats);
    if (mSketches) mSketches->DrawOnTop(stats);

    if (!mSprites && !scene.sprites.GetDrawList().IsEmpty()) mSprites.emplace(mGl);
    if (mSprites) mSprites->Draw(scene, stats);

#ifndef NDEBUG
    ThrowIfGlFailed("drawing a frame");  // asking stalls some drivers, so a release build does not
#endif
    return stats;
}

void Renderer::BindTarget()
{
    if (mIsOffscreen)
    {
        if (!mTarget || !mTarget->HasSize(mWidth, mHeight)) mTarget.emplace(mGl, mWidth, mHeight, mSamples);
        mTarget->Bind();
    }
    glViewport(0, 0, mWidth, mHeight);
}

void Renderer::UploadFrameUniforms(const RenderScene& scene)
{
    const View& view = scene.view;
    const Matrix4 viewFromWorld = view.GetViewFromWorld();
    const Matrix4 clipFromView = view.GetClipFromView();
    const FrameUniforms uniforms[] = {
        {.viewFromWorld = viewFromWorld,
         .clipFromView = clipFromView,
         .clipFromWorld = clipFromView * viewFromWorld,
         .eye = view.lens.IsOrthographic() ? Vector4::Direction(-view.GetForward()) : Vector4::Point(view.eye),
         .toSun = -scene.lighting.sun.direction,
         .time = scene.seconds,
         .sunLight = scene.lighting.sun.light,
         .pixelScale = static_cast<float>(mHeight) / view.size.y,
         .ambientLight = scene.lighting.ambient,
         .screenSize = view.size}};
    mFrameUniforms.Upload(uniforms, GL_STREAM_DRAW);
}

Image Renderer::ReadPicture()
{
    if (mTarget && mSamples > 1)
    {
        if (!mResolved || !mResolved->HasSize(mWidth, mHeight)) mResolved.emplace(mGl, mWidth, mHeight, 0);
        mTarget->ResolveInto(*mResolved);
    }
    Image picture = ReadPixels(mWidth, mHeight);
    ThrowIfGlFailed("drawing or reading the picture");
    return picture;
}

}  // namespace koro
