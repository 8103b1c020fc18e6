#include <koro/Render/MeshPass.h>

#include <algorithm>

namespace koro
{

MeshPass::MeshPass(const GlInfo& gl)
    : mColorTextures(gl, Encoding::Color), mDataTextures(gl, Encoding::Data), mBatches(gl), mPosed(gl, mList)
{
}

void MeshPass::Prepare(const RenderScene& scene, const View& view, int pixelHeight)
{
    mColorTextures.Sweep();
    mDataTextures.Sweep();
    mPosed.Begin(scene, view, static_cast<float>(pixelHeight));
    mBatches.Update(scene.meshes.GetLooks());
    if (scene.meshes.GetCount() == 0) return mList.Begin(mBatches);

    mCuller.Run(scene, SizeJudge(view, static_cast<float>(pixelHeight), scene.isCulling));
    mInstances.Upload(mList.GetInstances(), GL_STREAM_DRAW);
    mPosed.Upload();
}

void MeshPass::Draw(std::uint32_t first, std::uint32_t end, FrameStats& stats)
{
    const Batch* previous = nullptr;
    const auto getEnd = [](const MeshDraw& draw) { return draw.firstInstance + draw.instanceCount; };
    for (const MeshDraw* next = std::ranges::upper_bound(mList.GetDraws(), first, {}, getEnd); first < end; ++next)
    {
        const MeshDraw& draw = *next;
        const std::uint32_t count = std::min(getEnd(draw), end) - first;
        if (!previous)
        {
            glEnable(GL_DEPTH_TEST);
            glDepthMask(!draw.isTranslucent);  // what can be seen through must not hide what is drawn after it
            (draw.isTranslucent ? glEnable : glDisable)(GL_BLEND);
        }
        const Batch& batch = mBatches.GetBatch(draw.batch);
        if (&batch != previous) UseBatch(batch, std::exchange(previous, &batch));
        glFrontFace(draw.isMirrored ? GL_CCW : GL_CW);  // a mirror reverses the order of each triangle's corners

        const DetailLevel& level = batch.mesh->levels[draw.level];
        batch.geometry->Draw(level, mInstances, std::exchange(first, first + count), count);
        ++stats.drawCalls;
        stats.meshes += static_cast<int>(count);
        stats.triangles += std::int64_t{count} * (level.indexCount / 3);
    }
}

void MeshPass::UseBatch(const Batch& batch, const Batch* previous)
{
    const Material& material = batch.material;
    if (!previous || batch.program != previous->program) batch.program->Use();
    batch.program->SetMaterial(batch.packedMaterial);
    (material.doubleSided ? glDisable : glEnable)(GL_CULL_FACE);

    if (batch.colorTextures && (!previous || batch.colorTextures != previous->colorTextures))
        batch.colorTextures->Bind(MeshProgram::kColorUnit);
    if (material.emissionTexture) mColorTextures.Bind(material.emissionTexture, MeshProgram::kEmissionUnit);
    if (material.normalTexture) mDataTextures.Bind(material.normalTexture, MeshProgram::kNormalUnit);
    if (material.shader) batch.program->SetCustomUniforms(material.uniforms, mColorTextures);

    if (!batch.isSkinned && batch.mesh->morphTargets.empty()) return;
    mPosed.Bind();
    batch.geometry->BindMorphs();
}

}  // namespace koro
