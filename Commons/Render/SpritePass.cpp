#include <koro/Commons/Render/SpritePass.h>

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Render/QuadList.h>

#include <algorithm>

namespace koro
{
namespace
{

/// PlaceSprite, with no more of the matrix than it reads: the x and y of the first two columns, side by side.
SpriteQuad PlaceQuickly(const Transform& worldFromLocal, Vector2 size, Vector2 pivot)
{
    if (IsUnturned(worldFromLocal.rotation))
    {
        const Vector2 edges = worldFromLocal.scale.XY() * size * Vector2{1, -1};
        return {worldFromLocal.position.XY() - edges * pivot, {edges.x, 0}, {0, edges.y}};
    }
    const auto q = std::bit_cast<Float4>(worldFromLocal.rotation);
    const Float4 twoV = q + q;
    const Float4 axes = Shuffle<0, 0, 1, 1>(twoV) * Shuffle<0, 1, 0, 1>(q) +
                        Shuffle<3, 2, 2, 3>(q) * Float4{1, 1, -1, 1} * twoV[3] - Float4{1, 0, 0, 1};
    const Vector2 across = Vector2{axes[0], axes[1]} * (worldFromLocal.scale.x * size.x);
    const Vector2 down = Vector2{axes[2], axes[3]} * (worldFromLocal.scale.y * -size.y);
    return {worldFromLocal.position.XY() - across * pivot.x - down * pivot.y, across, down};
}

bool IsInWindow(const SpriteQuad& quad, Vector2 windowSize)
{
    // Most have their corner in it.
    if (std::abs(quad.topLeft.x) < windowSize.x / 2 && std::abs(quad.topLeft.y) < windowSize.y / 2) [[likely]]
        return true;
    // Both sides are doubled, to spare halving them.
    const Vector2 overhang = Abs(2 * quad.topLeft + quad.across + quad.down) - Abs(quad.across) - Abs(quad.down);
    return overhang.x < windowSize.x && overhang.y < windowSize.y;
}

/// Above this many sprites, a draw call of their own costs less than the shader that can draw masks too.
constexpr std::uint32_t kMostSpritesAmongMasks = 256;

constexpr Attribute kSpriteAttributes[] = {
    {0, 2, GL_FLOAT, offsetof(SpriteQuad, topLeft)},
    {1, 4, GL_FLOAT, offsetof(SpriteQuad, across)},
    {2, 4, GL_UNSIGNED_SHORT, offsetof(SpriteInstance, source), Attribute::Read::Integer},
    {3, 4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, tint), Attribute::Read::Fraction}};

}  // namespace

SpritePass::Program::Program(const GlInfo& gl, bool hasPictures, bool hasMasks)
    : shader(gl, GetBuiltInShader("Sprite.vert"), GetBuiltInShader("Sprite.frag"),
             std::string(hasPictures ? "#define KORO_PICTURES\n" : "") + (hasMasks ? "#define KORO_MASKS\n" : "")),
      sheetLocation(shader.FindUniform("uSheet")), maskTexelLocation(shader.FindUniform("uMaskTexel"))
{
    shader.Use();
    glUniform1i(shader.FindUniform("uMasks"), GroupPainter::kSheetUnit);
}

KORO_HOT_LOOP const SpriteId* SpritePass::CollectSprites(const RenderScene& scene, const SpriteId* next,
                                                         const SpriteId* end)
{
    const Vector2 windowSize = scene.windowSize;
    const std::array<Vector2, 9> anchors = mAnchors;
    const SpriteId* const first = next;
    mSprites.MakeRoom(static_cast<std::size_t>(end - next));
    SpriteInstance* sprite = mSprites.end();
    const auto count = [&] { return static_cast<std::uint32_t>(sprite - mSprites.data()); };
    SpriteSheets::Binding run{kNoSheet, {}};
    SpriteSheets::Picture cropped{};
    Transform room;
    for (; next != end; ++next)
    {
        const SpriteEntry& entry = scene.sprites.Get(*next);
        if (entry.IsSpecial() && next != first) break;
        const NodeId node = entry.node;
        if (!entry.visible || scene.transforms.IsHidden(node)) continue;

        const SpriteSheets::Picture* picture = &mSheets.Get(entry.texture);
        if (entry.source[2] != 0)
        {
            cropped = *picture;
            picture = &cropped;
            if (!cropped.Crop(entry.source)) continue;
        }
        const Vector2 size = entry.size.x < 0 ? picture->size : entry.size;
        const Transform* place = scene.drawn.Find(node, room);
        SpriteQuad quad = place ? PlaceQuickly(*place, size, entry.pivot)
                                : PlaceSprite(scene.drawn.Get(node).worldFromLocal, size, entry.pivot);
        quad.topLeft += anchors[static_cast<std::size_t>(entry.anchor)];
        if (!IsInWindow(quad, windowSize)) continue;

        const SpriteSheets::Binding binding{picture->binding.sheet, entry.filter.value_or(picture->binding.filter)};
        if (binding != run) [[unlikely]]
        {
            run = binding;
            mRuns.Add({count(), run.sheet, run.filter, false, scene.sprites.GetClip(*next)});
        }
        sprite->quad = quad;
        sprite->source = picture->source;
        sprite->tint = entry.tint;
        if (scene.transforms.IsFaded(node)) sprite->tint = scene.transforms.Fade(node, entry.tint);
        ++sprite;
    }
    mSprites.ResizeForOverwrite(count());
    return next;
}

void SpritePass::CollectGroup(const RenderScene& scene, SpriteId id)
{
    const SpriteEntry& entry = scene.sprites.Get(id);
    if (!entry.visible || scene.transforms.IsHidden(entry.node)) return;

    const auto first = static_cast<std::uint32_t>(mSprites.size());
    mPainter->Paint(scene, id, mSprites);
    if (mSprites.size() > first) mRuns.Add({.first = first, .hasMasks = true, .clip = scene.sprites.GetClip(id)});
}

void SpritePass::CollectStretch(const RenderScene& scene, std::span<const SpriteId> list)
{
    const SpriteId* const end = list.data() + list.size();
    for (const SpriteId* next = list.data(); next != end;)
    {
        const SpriteEntry& entry = scene.sprites.Get(*next);
        if (entry.texture == 0)
            CollectGroup(scene, *next++);
        else
            next = CollectSprites(scene, next, entry.isClipped ? next + 1 : end);
    }
}

/// No run reaches across another pass's item, so the sprites go a stretch at a time: up to the next such item.
void SpritePass::Collect(const RenderScene& scene)
{
    mRuns.Clear();
    mSprites.Clear();
    mOrder.Clear();
    const auto getKey = [&](SpriteId id) { return GetDrawOrderKey(scene.sprites.GetDrawOrder(id)); };
    for (std::span<const SpriteId> rest = scene.sprites.GetDrawList(); !rest.empty();)
    {
        const std::uint32_t key = getKey(rest.front());
        const auto above = std::ranges::upper_bound(rest, mNeighbours.FindNextKey(key), {}, getKey);
        CollectStretch(scene, {rest.begin(), above});
        JoinRuns(mOrder.size());
        while (mOrder.size() < mRuns.size()) mOrder.Add({key, static_cast<std::uint32_t>(mOrder.size())});
        rest = {above, rest.end()};
    }
}

std::uint32_t SpritePass::GetEnd(std::size_t run) const
{
    return run + 1 < mRuns.size() ? mRuns[run + 1].first : static_cast<std::uint32_t>(mSprites.size());
}

/// Makes one run of neighbours that a draw call can hold.
void SpritePass::JoinRuns(std::size_t firstRun)
{
    std::size_t count = firstRun;
    std::uint32_t lastSprites = 0;  // the longest stretch of them in the last run
    for (std::size_t i = firstRun; i < mRuns.size(); ++i)
    {
        const Run run = mRuns[i];
        const std::uint32_t sprites = run.hasMasks ? 0 : GetEnd(i) - run.first;
        Run& last = mRuns[count > 0 ? count - 1 : 0];
        const bool sheetsAgree =
            run.sheet == kNoSheet || last.sheet == kNoSheet || (run.sheet == last.sheet && run.filter == last.filter);
        const bool slowsMany = (run.hasMasks || last.hasMasks) && Max(sprites, lastSprites) > kMostSpritesAmongMasks;
        if (count == firstRun || !sheetsAgree || slowsMany || run.clip != last.clip)
        {
            mRuns[count++] = run;
            lastSprites = sprites;
            continue;
        }
        if (last.sheet == kNoSheet) last = {last.first, run.sheet, run.filter, true, run.clip};
        last.hasMasks = last.hasMasks || run.hasMasks;
        lastSprites = Max(sprites, lastSprites);
    }
    mRuns.ResizeForOverwrite(count);
}

void SpritePass::Prepare(const RenderScene& scene, const View& /*view*/, const Viewport& viewport, ViewNotes& /*notes*/,
                         FrameStats& stats)
{
    mWindow = viewport;
    mWindowSize = scene.windowSize;
    mSheets.Update(scene.sprites.GetTextures());
    for (std::size_t i = 0; i < mAnchors.size(); ++i)
        mAnchors[i] = GetAnchorPoint(static_cast<Anchor>(i), scene.windowSize);

    if (scene.sprites.GetGroups().IsEmpty())
        Collect(scene);
    else
    {
        if (!mPainter) mPainter = scene.makeGroupPainter(mGl);
        mPainter->PaintFrame(viewport.area.GetSize(), [&] { Collect(scene); });
    }
    if (!mSprites.IsEmpty()) mBuffer.Upload(mSprites, scene.sprites.GetDrawList().size());
    stats.sprites += static_cast<int>(mSprites.size());
}

void SpritePass::DrawTranslucent(std::uint32_t first, std::uint32_t end, const DrawState& state, FrameStats& stats)
{
    for (std::uint32_t i = first; i < end; ++i)
    {
        const Run& run = mRuns[i];
        if (i == first || run.clip != mRuns[i - 1].clip)
        {
            DrawState clipped = state;
            clipped.scissor = mWindow.GetScissor(run.clip, mWindowSize);
            clipped.Apply();
        }
        UseRun(run);
        DrawQuads(mArray, mBuffer.Get(), {kSpriteAttributes, sizeof(SpriteInstance)}, run.first, GetEnd(i) - run.first,
                  stats);
    }
    SpriteSheets::Unbind();
}

const SpritePass::Program& SpritePass::GetProgram(bool hasPictures, bool hasMasks)
{
    std::optional<Program>& program = mPrograms[!hasMasks ? 0 : hasPictures ? 2 : 1];
    return program ? *program : program.emplace(mGl, hasPictures, hasMasks);
}

void SpritePass::WarmUp(std::span<const ModelRef> /*models*/)
{
    GetProgram(true, false);
    for (const bool hasPictures : {false, true}) GetProgram(hasPictures, true);
}

void SpritePass::UseRun(const Run& run)
{
    const bool hasPictures = run.sheet != kNoSheet;
    const Program& program = GetProgram(hasPictures, run.hasMasks);
    program.shader.Use();
    if (run.hasMasks) glUniform1f(program.maskTexelLocation, 1 / static_cast<float>(mPainter->BindSheet()));
    if (hasPictures) mSheets.Bind({run.sheet, run.filter}, program.sheetLocation);
}

}  // namespace koro
