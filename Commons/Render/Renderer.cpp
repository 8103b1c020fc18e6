#include <koro/Render/Renderer.h>

#include <koro/Render/FrameUniforms.h>

namespace koro
{
Renderer::Renderer(bool isOffscreen, int samples) : mIsOffscreen(isOffscreen), mSamples(samples)
{
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // every shader writes colour already multiplied by alpha
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_DITHER);
}

FrameStats Renderer::Draw(const RenderScene& scene, int width, int height)
{
    BindTarget(width, height);
    UseFrameBlock(mFrameUniforms, FrameUniforms::From(scene, height));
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

void Renderer::BindTarget(int width, int height)
{
    mWidth = width;
    mHeight = height;
    if (mIsOffscreen)
    {
        if (!mTarget || !mTarget->HasSize(mWidth, mHeight)) mTarget.emplace(mGl, mWidth, mHeight, mSamples);
        mTarget->Bind();
    }
    glViewport(0, 0, mWidth, mHeight);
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
