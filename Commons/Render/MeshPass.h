// Draws the meshes, with the Z-buffer deciding what is in front: the opaque ones, then the translucent ones over them.
#pragma once

#include <koro/Render/MeshCuller.h>
#include <koro/Scene/FrameStats.h>

namespace koro
{

class MeshPass
{
public:
    explicit MeshPass(const GlInfo& gl);

    /// Culls, sorts and uploads. `pixelHeight` is the picture's, in real pixels.
    void Prepare(const RenderScene& scene, int pixelHeight);
    void DrawOpaque(FrameStats& stats) { Draw(false, stats); }
    void DrawTranslucent(FrameStats& stats) { Draw(true, stats); }

private:
    void Draw(bool translucent, FrameStats& stats);
    void UseBatch(const Batch& batch, const Batch* previous);

    PlainTextures mColorTextures;
    PlainTextures mDataTextures;
    BatchTable mBatches;
    DrawList mList;
    PosedParts mPosed;
    MeshCuller mCuller{mBatches, mList, mPosed};
    Buffer mInstances;
};

}  // namespace koro
