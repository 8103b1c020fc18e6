// Draws the particles. Streams are culled and sorted whole, and within one the newest particle is on top. What a
// stream's particles share lies in a texture, so neighbours in that order share a draw call however unlike they are.
#pragma once

#include <koro/Commons/Gl/FloatTexture.h>
#include <koro/Commons/Gl/Streaming.h>
#include <koro/Commons/Render/QuadList.h>
#include <koro/Modules/Particles/Detail/ParticleSet.h>
#include <koro/Modules/Particles/Detail/Render/QuadProgram.h>

namespace koro
{

class ParticlePass final : public ScenePass
{
public:
    /// It draws the 2D streams on the screen, and the others in the world.
    ParticlePass(const GlInfo& gl, const ParticleSet& set, PassSpace space);

    void Prepare(const RenderScene& scene, const View& view, const Viewport& viewport, ViewNotes& notes,
                 FrameStats& stats) override;
    /// In 2D they go by draw order, and then oldest first.
    std::span<const KeyedIndex> GetFarthestFirst() const override { return mFarthestFirst; }
    void DrawTranslucent(std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats) override;

private:
    static constexpr int kStyleUnit = 1;
    static constexpr std::size_t kStylesPerRow = 64;

    /// What Particle.vert reads for a stream.
    struct Style
    {
        Affine worldFromEmitter;
        Vector4 forces;
        Vector4 flight;
        Vector4 looks;
        std::array<float, 4> sizes;
        Vector4 source;
        Vector4 cover;
        std::array<Color, 4> colors;
        std::array<Vector4, 3> padding;
    };

    /// What a Style was made from, and so whether it is stale.
    struct StyleKey
    {
        std::uint32_t serial = 0;
        SpriteSheets::Source source{};
        float lag = 0;
        float opacity = 1;

        bool operator==(const StyleKey&) const = default;
    };

    /// What is read of a stream in the sorted order. It is small, as that order leaps about in memory.
    struct Seen
    {
        std::span<const Particle> particles;
        SpriteSheets::Binding binding;
    };

    void Collect(const RenderScene& scene, const View& view, const DepthOrder& order);
    void UpdateStyle(std::uint32_t id, const Affine& worldFromEmitter);
    void UploadStyles();
    void UploadParticles();

    const ParticleSet& mSet;
    bool mIs2D;
    QuadProgram mProgram;
    GLint mNowLocation = -1;
    SpriteSheets mSheets;

    FloatTexture mStyleTexture{4};
    FlatArray<Style> mStyles;  // by stream, in whole rows
    FlatArray<StyleKey> mStyleKeys;
    std::size_t mFirstStaleRow = 0;
    std::size_t mEndStaleRow = 0;

    FlatArray<Seen> mSeen;  // by stream
    FlatArray<KeyedIndex> mFarthestFirst;
    FlatArray<KeyedIndex> mSortScratch;
    FlatArray<std::size_t> mStarts;  // where each of those lies in the buffer, and then the total
    FlatArray<Particle> mGathered;
    VertexArray mArray;
    StreamBuffer mBuffer;
};

}  // namespace koro
