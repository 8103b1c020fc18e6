#include <koro/Render/SpritePass.h>

#include <koro/Core/HotLoop.h>

namespace koro
{
namespace
{

void SetUpSampler(GLuint sampler, GLint shrinking, GLint growing)
{
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, growing);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

bool IsInWindow(const SpriteQuad& quad, Vector2 windowSize)
{
    // Both sides are doubled, to spare halving them.
    const Vector2 overhang = Abs(2 * quad.topLeft + quad.across + quad.down) - Abs(quad.across) - Abs(quad.down);
    return overhang.x < windowSize.x && overhang.y < windowSize.y;
}

}  // namespace

SpritePass::SpritePass(const GlInfo& gl)
    : mShader(gl, GetBuiltInShader("Sprite.vert"), GetBuiltInShader("Sprite.frag")),
      mSheetLocation(mShader.FindUniform("uSheet")), mAtlas(gl), mOwnTextures(gl, Encoding::SpriteColor)
{
    SetUpSampler(mSmooth.Get(), GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    SetUpSampler(mSharp.Get(), GL_NEAREST, GL_NEAREST);
}

KORO_HOT_LOOP void SpritePass::CollectSprites(const RenderScene& scene)
{
    const Vector2 windowSize = scene.windowSize;
    std::array<Vector2, 9> anchors;
    for (std::size_t i = 0; i < anchors.size(); ++i) anchors[i] = GetAnchorPoint(static_cast<Anchor>(i), windowSize);

    mRuns.Clear();
    mSprites.ResizeForOverwrite(scene.sprites.GetDrawList().size());
    Run run{.first = 0, .sheet = ~0U, .filter = {}};
    std::uint32_t count = 0;
    for (const SpriteId id : scene.sprites.GetDrawList())
    {
        const SpriteEntry& entry = scene.sprites.Get(id);
        if (!entry.visible || scene.transforms.IsHidden(entry.node)) continue;

        const Picture& picture = mPictures[entry.texture];
        std::array<std::uint16_t, 4> source = picture.rect;
        Vector2 size = picture.size;
        if (entry.source[2] > 0)
        {
            const auto [left, top, width, height] = CropSource(entry.source, source[2], source[3]);
            if (width == 0 || height == 0) continue;
            source = {std::uint16_t(source[0] + left), std::uint16_t(source[1] + top), width, height};
            size = {float(width), float(height)};
        }
        SpriteQuad quad =
            PlaceSprite(scene.drawn.Get(entry.node).worldFromLocal, entry.size.x < 0 ? size : entry.size, entry.pivot);
        quad.topLeft += anchors[static_cast<std::size_t>(entry.anchor)];
        if (!IsInWindow(quad, windowSize)) continue;

        const Filter filter = entry.filter.value_or(picture.filter);
        if (picture.sheet != run.sheet || filter != run.filter) mRuns.Add(run = {count, picture.sheet, filter});
        mSprites[count++] = {quad, source, entry.tint};
    }
    mSprites.ResizeForOverwrite(count);
}

void SpritePass::Draw(const RenderScene& scene, FrameStats& stats)
{
    const InternTable<TextureRef>& textures = scene.sprites.GetTextures();
    mOwnTextures.Sweep();
    mAtlas.Update(textures);
    FindPictures(textures);
    CollectSprites(scene);
    if (mSprites.IsEmpty()) return;

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);  // a flipped sprite shows its back
    glEnable(GL_BLEND);
    mShader.Use();
    mBuffer.Upload(mSprites, GL_STREAM_DRAW);

    static constexpr Attribute kAttributes[] = {
        {0, 2, GL_FLOAT, offsetof(SpriteQuad, topLeft)},
        {1, 4, GL_FLOAT, offsetof(SpriteQuad, across)},
        {2, 4, GL_UNSIGNED_SHORT, offsetof(Sprite, source)},
        {3, 4, GL_UNSIGNED_BYTE, offsetof(Sprite, tint), Attribute::Read::Fraction}};
    for (std::size_t i = 0; i < mRuns.size(); ++i)
    {
        const std::size_t end = i + 1 < mRuns.size() ? mRuns[i + 1].first : mSprites.size();
        UseSheet(mRuns[i], textures);
        mArray.BindWithInstances(mBuffer, {kAttributes, sizeof(Sprite)}, mRuns[i].first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(end - mRuns[i].first));
    }
    glBindSampler(0, 0);

    stats.drawCalls += static_cast<int>(mRuns.size());
    stats.sprites += static_cast<int>(mSprites.size());
    stats.triangles += 2 * std::ssize(mSprites);
}

void SpritePass::FindPictures(const InternTable<TextureRef>& textures)
{
    mPictures.ResizeForOverwrite(textures.size());
    for (std::uint32_t id = 0; id < textures.size(); ++id)
    {
        if (!textures[id]) continue;
        const SpriteAtlas::Cell cell = mAtlas.GetCell(id).isPacked ? mAtlas.GetCell(id) : SpriteAtlas::Cell{};
        const auto width = static_cast<std::uint16_t>(textures[id]->GetImage().GetWidth());
        const auto height = static_cast<std::uint16_t>(textures[id]->GetImage().GetHeight());
        mPictures[id] = {.rect = {cell.left, cell.top, width, height},
                         .size = {float(width), float(height)},
                         .sheet = cell.isPacked ? 0 : id,
                         .filter = textures[id]->GetSampling().filter};
    }
}

void SpritePass::UseSheet(const Run& run, const InternTable<TextureRef>& textures)
{
    const bool isAtlas = run.sheet == 0;
    if (isAtlas)
        mAtlas.Bind(0);
    else
        mOwnTextures.Bind(textures[run.sheet], 0);

    const bool isSmooth = run.filter == Filter::Linear;
    glBindSampler(0, (isSmooth ? mSmooth : mSharp).Get());
    const Vector2 size = isAtlas ? Vector2::One() * static_cast<float>(mAtlas.GetSide()) : mPictures[run.sheet].size;
    const float deepestLevel = !isSmooth ? 0 : isAtlas ? SpriteAtlas::kDeepestLevel : 16;
    glUniform3f(mSheetLocation, 1 / size.x, 1 / size.y, deepestLevel);
}

}  // namespace koro
