#include <koro/Render/Lighting/ShadowPass.h>

#include <koro/Render/FrameUniforms.h>

namespace koro
{
namespace
{

/// Three times the picture's height makes a texel from under one pixel to two pixels wide.
int ChooseShadowSide(const ShadowSettings& settings, int pixelHeight, const GlInfo& gl)
{
    const int side = settings.resolution > 0 ? settings.resolution : Clamp((pixelHeight + 127) / 128 * 384, 512, 2048);
    return Min(side, gl.maxFramebufferSide);
}

/// Around a mesh that is not skinned, wherever its morphs and its vertex shader are likely to take it.
Box GetReceiverBox(const Batch& batch)
{
    const Box& bounds = batch.mesh->bounds;
    const float size = Length(bounds.GetSize());
    const float margin = Min(batch.material.GetBoundsMargin(), 4 * size);
    return {bounds.lower - Vector3::One() * margin, bounds.upper + Vector3::One() * margin};
}

}  // namespace

Receivers ShadowPass::FindReceivers(const RenderScene& scene, const View& view) const
{
    Receivers receivers(view);
    if (mMeshes.seen.GetDraws().IsEmpty()) return receivers;
    for (const MeshDraw& draw : mMeshes.seen.GetDraws())
    {
        const Batch& batch = mMeshes.batches.GetBatch(draw.batch);
        if (!batch.material.IsLit() || batch.isSkinned) continue;
        const Box box = GetReceiverBox(batch);
        for (const Instance& instance : std::span(&mMeshes.seen.GetInstances()[draw.firstInstance], draw.instanceCount))
            receivers.Include(box.Transformed(instance.worldFromMesh));
    }
    for (const NodeId node : mMeshes.culler.GetComplex())
    {
        const LookId id = scene.meshes.Get(node).look;
        if (!mMeshes.batches.GetLook(id).isPosed) continue;
        const Look& look = scene.meshes.GetLooks().Get(id);
        const float most = look.reach + 4 * Length(look.model->bounds.GetSize());
        const Sphere sphere = PlaceSphere(scene.drawn.Get(node), {look.bounds.center, Min(look.bounds.radius, most)});
        receivers.Include(Box::FromCenterAndSize(sphere.center, Vector3::One() * (2 * sphere.radius)));
    }
    return receivers;
}

ShadowUniforms ShadowPass::Draw(const RenderScene& scene, const View& view, int pixelHeight, FrameStats& stats)
{
    mMaps.Bind();
    const Sun& sun = scene.lighting.sun;
    if (sun.light == Vector3::Zero()) return {};
    const int side = ChooseShadowSide(*sun.shadows, pixelHeight, mGl);
    CascadePlan plan = PlanCascades(view, pixelHeight, sun, FindReceivers(scene, view), side);
    const auto count = static_cast<int>(plan.uniforms.count);
    if (count == 0) return {};

    // Only the last step to clip space is the sun's, so a shader that turns a mesh to the camera turns its shadow too.
    FrameUniforms frame = FrameUniforms::From(scene, view, pixelHeight);
    const Matrix4 worldFromView = Matrix4::CreateTranslation(view.eye) * Matrix4::CreateQuaternion(view.rotation);
    const ShadowMaps::Drawing drawing(mMaps, side, count);
    for (int layer = 0; layer < count; ++layer)
    {
        const Cascade& cascade = plan.cascades[static_cast<std::size_t>(layer)];
        if (cascade.width == 0) continue;
        frame.clipFromWorld = cascade.clipFromWorld;
        frame.clipFromView = cascade.clipFromWorld * worldFromView;
        UseFrameBlock(mFrameUniforms, frame);
        drawing.Open(layer, cascade.width, cascade.height);

        mPosed.Begin(scene, cascade.casters, cascade.castersHeight);
        mCuller.Run(scene, SizeJudge(cascade.casters, cascade.castersHeight, scene.isCulling));
        DrawCasters(stats);
    }
    plan.uniforms.uPerTexel = 1 / static_cast<float>(mMaps.GetSide());
    return plan.uniforms;
}

void ShadowPass::DrawCasters(FrameStats& stats)
{
    mMeshes.instances.Upload(mList.GetInstances(), GL_STREAM_DRAW);
    mPosed.Upload();
    mMeshes.binder.Forget();
    for (const MeshDraw& draw : mList.GetDraws())
    {
        const Batch& batch = mMeshes.batches.GetBatch(draw.batch);
        if (!batch.depthProgram) continue;
        mMeshes.binder.Bind(batch, *batch.depthProgram, mPosed);
        const DetailLevel& level = batch.mesh->levels[draw.level];
        batch.geometry->Draw(level, mMeshes.instances, draw.firstInstance, draw.instanceCount);
        ++stats.drawCalls;
        stats.triangles += std::int64_t{draw.instanceCount} * (level.indexCount / 3);
    }
}

}  // namespace koro
