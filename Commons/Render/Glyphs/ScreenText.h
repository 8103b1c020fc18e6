// Turns texts on screen into sprites, one for each glyph. An upright text is drawn texel for pixel from glyphs made
// for its very size, which is what makes it sharp. One that is turned, stretched or growing is filtered from larger
// ones.
#pragma once

#include <koro/Render/Glyphs/GlyphSheet.h>
#include <koro/Render/SpriteInstance.h>
#include <koro/Scene/RenderScene.h>

namespace koro
{

class ScreenText
{
public:
    explicit ScreenText(const GlInfo& gl) : mSheet(gl) {}

    /// `pixelSize` is the picture's, in real pixels.
    void BeginFrame(Vector2 pixelSize);
    /// Writes the glyphs that may be seen, at most two for each of the text's, and returns the end of them.
    SpriteInstance* Place(const RenderScene& scene, SpriteId id, SpriteInstance* out);

    GlyphSheet& GetSheet() { return mSheet; }

private:
    /// A text's way from its box to real pixels, which count from the top left.
    struct Frame
    {
        Vector2 origin;
        Vector2 across;
        Vector2 down;
        /// A glyph whose origin lies outside these cannot be seen.
        Vector2 lower;
        Vector2 upper;
        /// From real pixels to the sprites' space: multiply, then add.
        Vector2 spriteScale;
        Vector2 spriteOffset;
    };

    struct Growth
    {
        float size = 0;
        std::uint64_t changedAt = 0;
        std::uint64_t isGrowingUntil = 0;
    };

    /// Whether its size has been changing a little from frame to frame. Fitted to pixels, it would shiver.
    bool IsGrowing(SpriteId id, float size);
    SpriteInstance* PlaceOnGrid(const TextEntry& text, const Frame& frame, GlyphStyle style, Color32 color,
                                SpriteInstance* out);
    SpriteInstance* PlaceLoosely(const TextEntry& text, const Frame& frame, GlyphStyle style, Color32 color,
                                 SpriteInstance* out);

    GlyphSheet mSheet;
    Vector2 mPixelSize;
    std::uint64_t mFrame = 100;
    FlatArray<Growth> mGrowth;  // by SpriteId
};

}  // namespace koro
