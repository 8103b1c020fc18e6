#include <koro/Modules/Particles/Detail/Render/ParticlePass.h>

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Render/SizeClass.h>

#include <algorithm>

namespace koro
{
namespace
{

constexpr Attribute kParticleAttributes[] = {
    {0, 3, GL_FLOAT, offsetof(Particle, origin)},
    {1, 1, GL_UNSIGNED_INT, offsetof(Particle, birth), Attribute::Read::Integer},
    {2, 4, GL_SHORT, offsetof(Particle, velocity), Attribute::Read::Integer},
    {3, 2, GL_UNSIGNED_SHORT, offsetof(Particle, lifeShare), Attribute::Read::Integer}};

/// For a local stream. It has no scale.
Affine PlaceEmitter(const RenderScene& scene, const ParticleStream& stream)
{
    if (stream.node == kNoNode) return Transform{stream.position, stream.rotation}.ToAffine();
    return Transform{scene.drawn.Get(stream.node).worldFromLocal.GetTranslation(), scene.drawn.GetRotation(stream.node)}
        .ToAffine();
}

}  // namespace

ParticlePass::ParticlePass(const GlInfo& gl, const ParticleSet& set, PassSpace space)
    : mSet(set), mIs2D(space == PassSpace::Screen), mProgram(gl, "Particle.vert", mIs2D), mSheets(gl)
{
    static_assert(sizeof(Style) == 16 * sizeof(Vector4));
}

void ParticlePass::Prepare(const RenderScene& scene, const View& view, const Viewport& /*viewport*/, ViewNotes& notes,
                           FrameStats& /*stats*/)
{
    if (mIs2D && !mSet.has2D) return;
    mSheets.Update(mSet.textures);
    mStyles.GrowTo((mSet.streams.size() + kStylesPerRow - 1) / kStylesPerRow * kStylesPerRow);
    mStyleKeys.GrowTo(mSet.streams.size());
    mSeen.ResizeForOverwrite(mSet.streams.size());
    mFarthestFirst.Clear();
    Collect(scene, view, notes.order);
    UploadStyles();
    if (mFarthestFirst.IsEmpty()) return;

    RadixSort(mFarthestFirst, mSortScratch);
    if (mIs2D)
    {
        for (KeyedIndex& item : mFarthestFirst) item.key = GetDrawOrderKey(mSet.streams[item.index].config.drawOrder);
        RadixSort(mFarthestFirst, mSortScratch);
    }
    if (mProgram.Prepare(mIs2D ? nullptr : &scene.lighting))
    {
        glUniform1i(mProgram.GetShader().FindUniform("uStyles"), kStyleUnit);
        mNowLocation = mProgram.GetShader().FindUniform("uNow");
    }
    UploadParticles();
}

void ParticlePass::Collect(const RenderScene& scene, const View& view, const DepthOrder& order)
{
    const SizeJudge judge(view, 1, scene.isCulling);
    for (std::uint32_t id = 0; id < mSet.streams.size(); ++id)
    {
        const ParticleStream& stream = mSet.streams[id];
        if (stream.GetParticles().empty() || stream.isHidden || stream.is2D != mIs2D) continue;

        const Affine worldFromEmitter = stream.IsLocal() ? PlaceEmitter(scene, stream) : Affine::Identity();
        UpdateStyle(id, worldFromEmitter);  // seen or not, so that no later view writes what this one reads
        if (!mIs2D && !view.layers.Has(stream.layer)) continue;

        const SpriteSheets::Picture& picture = mSheets.Get(stream.texture);
        const float halfDiagonal = stream.largestSize * Length(picture.size) / (2 * picture.size.y);
        const Sphere bounds{worldFromEmitter.TransformPoint(stream.origins.GetCenter()),
                            std::sqrt(LengthSquared(stream.origins.GetSize())) / 2 + stream.reach + halfDiagonal};
        const Vector2 overhang = Abs(bounds.center.XY()) - scene.windowSize / 2;
        if (mIs2D ? Max(overhang.x, overhang.y) > bounds.radius : judge.Classify(bounds) == kOutOfView) continue;

        mSeen[id] = {stream.GetParticles(), picture.binding};
        mFarthestFirst.Add({mIs2D ? stream.serial : order.GetKey(bounds.center), id});
    }
}

void ParticlePass::UpdateStyle(std::uint32_t id, const Affine& worldFromEmitter)
{
    const ParticleStream& stream = mSet.streams[id];
    const StyleKey key{stream.serial, mSheets.Get(stream.texture).source, stream.lag, stream.opacity};
    const bool isKnown = std::exchange(mStyleKeys[id], key) == key;
    if (isKnown && (!stream.IsLocal() || mStyles[id].worldFromEmitter == worldFromEmitter)) return;

    const ParticleConfig& config = stream.config;
    mStyles[id] = {.worldFromEmitter = worldFromEmitter,
                   .forces = {config.gravity.x, config.gravity.y, config.gravity.z, config.drag},
                   .flight = {config.lifetime.low, config.lifetime.high, config.speed.high, config.stretch},
                   .looks = {float(config.size.count - 1), float(config.color.count - 1), config.sizeVariation,
                             config.spin.ToRadians()},
                   .sizes = config.size.keys,
                   .source = {float(key.source[0]), float(key.source[1]), float(key.source[2]), float(key.source[3])},
                   .cover = {config.additive ? 0.0f : 1.0f, stream.lag, stream.opacity, 0},
                   .colors = config.color.keys,
                   .padding = {}};
    if (mEndStaleRow == 0) mFirstStaleRow = id / kStylesPerRow;  // ids come in order
    mEndStaleRow = id / kStylesPerRow + 1;
}

void ParticlePass::UploadStyles()
{
    if (mEndStaleRow == 0) return;
    mStyleTexture.Bind(kStyleUnit);
    if (const auto rows = static_cast<int>(mStyles.size() / kStylesPerRow); rows > mStyleTexture.GetHeight())
    {
        mStyleTexture.Allocate(16 * kStylesPerRow, static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows))));
        mStyleTexture.WriteRows(0, rows, mStyles.data());
    }
    else
        mStyleTexture.WriteRows(static_cast<int>(mFirstStaleRow), static_cast<int>(mEndStaleRow - mFirstStaleRow),
                                &mStyles[mFirstStaleRow * kStylesPerRow]);
    mEndStaleRow = 0;
}

/// A large stream goes to GL from where it lies. Small ones are first gathered, a cacheful at a time, to spare calls.
void ParticlePass::UploadParticles()
{
    constexpr std::size_t kGatherLimit = 2048;
    mStarts.Clear();
    mStarts.Add(0);
    for (const KeyedIndex item : mFarthestFirst) mStarts.Add(mStarts.end()[-1] + mSeen[item.index].particles.size());
    Buffer& buffer = mBuffer.Open(mStarts.end()[-1] * sizeof(Particle));

    std::size_t written = 0;
    const auto write = [&](std::span<const Particle> particles) {
        if (!particles.empty()) buffer.Write(written * sizeof(Particle), particles);
        written += particles.size();
    };
    mGathered.ResizeForOverwrite(kGatherLimit);
    std::size_t gathered = 0;
    for (std::size_t i = 0; i < mFarthestFirst.size(); ++i)
    {
        const std::span<const Particle> particles = mSeen[mFarthestFirst[i].index].particles;
        const std::span<const Particle> soon =
            mSeen[mFarthestFirst[Min(i + 8, mFarthestFirst.size() - 1)].index].particles;
        for (const std::size_t quarter : {0U, 1U, 2U, 3U}) Prefetch(soon.data() + soon.size() * quarter / 4);
        if (gathered + particles.size() > kGatherLimit) write({mGathered.data(), std::exchange(gathered, 0)});
        if (particles.size() > kGatherLimit)
            write(particles);
        else
            std::ranges::copy(particles, mGathered.data() + std::exchange(gathered, gathered + particles.size()));
    }
    write({mGathered.data(), gathered});
}

void ParticlePass::DrawTranslucent(std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats)
{
    stats.particles += static_cast<std::int64_t>(mStarts[end] - mStarts[first]);
    mProgram.Use(state);
    glUniform1ui(mNowLocation, mSet.now);
    mStyleTexture.Bind(kStyleUnit);
    const auto getBinding = [&](std::uint32_t item) { return mSeen[mFarthestFirst[item].index].binding; };
    for (std::uint32_t next = first; first < end; first = next)
    {
        const SpriteSheets::Binding binding = getBinding(first);
        while (next < end && getBinding(next) == binding) ++next;
        mProgram.BindSheet(mSheets, binding);
        DrawQuads(mArray, mBuffer.Get(), {kParticleAttributes, sizeof(Particle)}, mStarts[first],
                  mStarts[next] - mStarts[first], stats);
    }
    SpriteSheets::Unbind();
}

}  // namespace koro
