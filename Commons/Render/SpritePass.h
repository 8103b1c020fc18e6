// Draws the sprites over everything else, back to front and blended, with no Z-buffer. Neighbours in that order share
// a draw call as long as they come from the same sheet with the same filter.
#pragma once

#include <koro/Gl/Shader.h>
#include <koro/Gl/VertexArray.h>
#include <koro/Render/PlainTextures.h>
#include <koro/Render/SpriteAtlas.h>
#include <koro/Scene/FrameStats.h>
#include <koro/Scene/RenderScene.h>

namespace koro
{

class SpritePass
{
public:
    explicit SpritePass(const GlInfo& gl);

    void Draw(const RenderScene& scene, FrameStats& stats);

private:
    /// What Shaders/Sprite.vert reads.
    struct Sprite
    {
        SpriteQuad quad;
        std::array<std::uint16_t, 4> source;
        Color32 tint;
    };

    /// Where a texture's pixels are, gathered so that the loop over sprites follows no pointer.
    struct Picture
    {
        std::array<std::uint16_t, 4> rect;
        Vector2 size;
        std::uint32_t sheet;  // 0 for the atlas, else the texture's id
        Filter filter;
    };

    struct Run
    {
        std::uint32_t first;
        std::uint32_t sheet;
        Filter filter;
    };

    void FindPictures(const InternTable<TextureRef>& textures);
    void CollectSprites(const RenderScene& scene);
    void UseSheet(const Run& run, const InternTable<TextureRef>& textures);

    Shader mShader;
    GLint mSheetLocation;
    GlObject<GlKind::Sampler> mSmooth;
    GlObject<GlKind::Sampler> mSharp;
    SpriteAtlas mAtlas;
    PlainTextures mOwnTextures;
    VertexArray mArray;
    Buffer mBuffer;

    FlatArray<Picture> mPictures;  // by texture id
    FlatArray<Sprite> mSprites;
    FlatArray<Run> mRuns;
};

}  // namespace koro
