#include <koro/Render/SpritePass.h>

#include <koro/Core/HotLoop.h>

#include <cmath>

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

/// Above this many sprites, a draw call of their own costs less than the shader that can draw glyphs too.
constexpr std::uint32_t kMostSpritesAmongGlyphs = 256;

void UseClip(const std::optional<Rect>& clip, Vector2 windowSize, int width, int height)
{
    if (!clip) return glDisable(GL_SCISSOR_TEST);
    const auto toPixels = [](float logical, float logicalSize, int size) {
        return static_cast<int>(std::lround(Clamp(logical / logicalSize, 0.0f, 1.0f) * static_cast<float>(size)));
    };
    const int left = toPixels(clip->x, windowSize.x, width),
              right = toPixels(clip->x + clip->width, windowSize.x, width);
    const int top = toPixels(clip->y, windowSize.y, height),
              bottom = toPixels(clip->y + clip->height, windowSize.y, height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, height - bottom, Max(right - left, 0), Max(bottom - top, 0));
}

}  // namespace

SpritePass::Program::Program(const GlInfo& gl, bool hasPictures, bool hasGlyphs)
    : shader(gl, GetBuiltInShader("Sprite.vert"), GetBuiltInShader("Sprite.frag"),
             std::string(hasPictures ? "#define KORO_PICTURES\n" : "") + (hasGlyphs ? "#define KORO_GLYPHS\n" : "")),
      sheetLocation(shader.FindUniform("uSheet"))
{
    shader.Use();
    glUniform1i(shader.FindUniform("uGlyphs"), GlyphSheet::kUnit);
}

SpritePass::SpritePass(const GlInfo& gl) : mGl(gl), mAtlas(gl), mOwnTextures(gl, Encoding::SpriteColor)
{
    SetUpSampler(mSmooth.Get(), GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    SetUpSampler(mSharp.Get(), GL_NEAREST, GL_NEAREST);
}

KORO_HOT_LOOP const SpriteId* SpritePass::CollectSprites(const RenderScene& scene, const SpriteId* next,
                                                         const SpriteId* end)
{
    const Vector2 windowSize = scene.windowSize;
    const std::array<Vector2, 9> anchors = mAnchors;
    const SpriteId* const first = next;
    auto count = static_cast<std::uint32_t>(mSprites.size());
    mSprites.ResizeForOverwrite(count + static_cast<std::size_t>(end - next));
    std::uint32_t runSheet = kNoSheet;
    Filter runFilter{};
    for (; next != end; ++next)
    {
        const SpriteEntry& entry = scene.sprites.Get(*next);
        if (entry.IsSpecial() && next != first) break;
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
        if (picture.sheet != runSheet || filter != runFilter)
            mRuns.Add({count, runSheet = picture.sheet, runFilter = filter, false, scene.sprites.GetClip(*next)});
        mSprites[count++] = {quad, source, entry.tint};
    }
    mSprites.ResizeForOverwrite(count);
    return next;
}

void SpritePass::CollectText(const RenderScene& scene, SpriteId id)
{
    const SpriteEntry& entry = scene.sprites.Get(id);
    const TextEntry& text = scene.sprites.GetText(id);
    if (!entry.visible || text.space != TextSpace::Screen || scene.transforms.IsHidden(entry.node)) return;

    const auto first = static_cast<std::uint32_t>(mSprites.size());
    mSprites.ResizeForOverwrite(first + 2 * text.glyphs.size());
    const SpriteInstance* end = mText->Place(scene, id, mSprites.data() + first);
    mSprites.ResizeForOverwrite(static_cast<std::size_t>(end - mSprites.data()));
    if (mSprites.size() > first) mRuns.Add({.first = first, .hasGlyphs = true, .clip = scene.sprites.GetClip(id)});
}

void SpritePass::Collect(const RenderScene& scene)
{
    mRuns.Clear();
    mSprites.Clear();
    const FlatArray<SpriteId>& list = scene.sprites.GetDrawList();
    for (const SpriteId* next = list.begin(); next != list.end();)
    {
        const SpriteEntry& entry = scene.sprites.Get(*next);
        if (entry.texture == 0)
            CollectText(scene, *next++);
        else
            next = CollectSprites(scene, next, entry.isClipped ? next + 1 : list.end());
    }
}

/// Makes one run of neighbours that a draw call can hold.
void SpritePass::JoinRuns()
{
    std::size_t count = 0;
    std::uint32_t lastSprites = 0;  // the longest stretch of them in the last run
    for (std::size_t i = 0; i < mRuns.size(); ++i)
    {
        const Run run = mRuns[i];
        const auto end = i + 1 < mRuns.size() ? mRuns[i + 1].first : static_cast<std::uint32_t>(mSprites.size());
        const std::uint32_t sprites = run.hasGlyphs ? 0 : end - run.first;
        Run& last = mRuns[count > 0 ? count - 1 : 0];
        const bool sheetsAgree =
            run.sheet == kNoSheet || last.sheet == kNoSheet || (run.sheet == last.sheet && run.filter == last.filter);
        const bool slowsMany = (run.hasGlyphs || last.hasGlyphs) && Max(sprites, lastSprites) > kMostSpritesAmongGlyphs;
        if (count == 0 || !sheetsAgree || slowsMany || run.clip != last.clip)
        {
            mRuns[count++] = run;
            lastSprites = sprites;
            continue;
        }
        if (last.sheet == kNoSheet) last = {last.first, run.sheet, run.filter, true, run.clip};
        last.hasGlyphs = last.hasGlyphs || run.hasGlyphs;
        lastSprites = Max(sprites, lastSprites);
    }
    mRuns.ResizeForOverwrite(count);
}

void SpritePass::Draw(const RenderScene& scene, int width, int height, FrameStats& stats)
{
    const InternTable<TextureRef>& textures = scene.sprites.GetTextures();
    mOwnTextures.Sweep();
    mAtlas.Update(textures);
    FindPictures(textures);
    for (std::size_t i = 0; i < mAnchors.size(); ++i)
        mAnchors[i] = GetAnchorPoint(static_cast<Anchor>(i), scene.windowSize);
    if (scene.sprites.GetTexts().IsEmpty())
        Collect(scene);
    else
    {
        if (!mText) mText.emplace(mGl);
        mText->BeginFrame({static_cast<float>(width), static_cast<float>(height)});
        mText->GetSheet().Fill([&] { Collect(scene); });
        mText->GetSheet().Bind();
    }
    if (mSprites.IsEmpty()) return;
    JoinRuns();

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);  // a flipped sprite shows its back
    glEnable(GL_BLEND);
    mBuffer.Upload(mSprites, GL_STREAM_DRAW);

    static constexpr Attribute kAttributes[] = {
        {0, 2, GL_FLOAT, offsetof(SpriteQuad, topLeft)},
        {1, 4, GL_FLOAT, offsetof(SpriteQuad, across)},
        {2, 4, GL_UNSIGNED_SHORT, offsetof(SpriteInstance, source)},
        {3, 4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, tint), Attribute::Read::Fraction}};
    std::optional<Rect> clip;
    for (std::size_t i = 0; i < mRuns.size(); ++i)
    {
        const std::size_t end = i + 1 < mRuns.size() ? mRuns[i + 1].first : mSprites.size();
        if (std::exchange(clip, mRuns[i].clip) != mRuns[i].clip) UseClip(clip, scene.windowSize, width, height);
        UseRun(mRuns[i], textures);
        mArray.BindWithInstances(mBuffer, {kAttributes, sizeof(SpriteInstance)}, mRuns[i].first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(end - mRuns[i].first));
    }
    if (clip) glDisable(GL_SCISSOR_TEST);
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

void SpritePass::UseRun(const Run& run, const InternTable<TextureRef>& textures)
{
    const bool hasPictures = run.sheet != kNoSheet;
    std::optional<Program>& program = mPrograms[!run.hasGlyphs ? 0 : hasPictures ? 2 : 1];
    if (!program) program.emplace(mGl, hasPictures, run.hasGlyphs);
    program->shader.Use();
    const float glyphTexel = mText ? 1 / static_cast<float>(mText->GetSheet().GetSide()) : 0;
    if (!hasPictures) return glUniform4f(program->sheetLocation, 0, 0, 0, glyphTexel);

    const bool isAtlas = run.sheet == 0;
    if (isAtlas)
        mAtlas.Bind(0);
    else
        mOwnTextures.Bind(textures[run.sheet], 0);

    const bool isSmooth = run.filter == Filter::Linear;
    glBindSampler(0, (isSmooth ? mSmooth : mSharp).Get());
    const Vector2 size = isAtlas ? Vector2::One() * static_cast<float>(mAtlas.GetSide()) : mPictures[run.sheet].size;
    const float deepestLevel = !isSmooth ? 0 : isAtlas ? SpriteAtlas::kDeepestLevel : 16;
    glUniform4f(program->sheetLocation, 1 / size.x, 1 / size.y, deepestLevel, glyphTexel);
}

}  // namespace koro
