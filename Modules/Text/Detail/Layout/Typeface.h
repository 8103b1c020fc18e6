// One open font file. HarfBuzz says which glyphs to use and where, and FreeType turns them into pixels. (FreeType's own
// kerning reads only the old "kern" table, which M PLUS and most current fonts lack.)
//
// Lengths are in ems and unhinted, so a text is laid out alike at every size and on every display.
#pragma once

#include <koro/Modules/Text/Detail/TextEntry.h>
#include <koro/Modules/Text/Font.h>

#include <array>
#include <string_view>

namespace koro
{

class Typeface : public GlyphSource
{
public:
    struct Glyph
    {
        char32_t letter = ~char32_t{0};
        /// 0, the font's empty box, if it lacks the letter.
        std::uint32_t index = 0;
        float advance = 0;
    };

    struct ShapedGlyph
    {
        std::uint32_t index;
        /// The first of the letters that it stands for.
        std::uint32_t cluster;
        float advance;
        /// From the pen, +Y down.
        Vector2 offset;
    };

    static std::shared_ptr<Typeface> Load(const std::string& file);
    /// The font that `shared` points to, or once that has died, a new one from `bytes`.
    static FontRef ShareBuiltIn(std::weak_ptr<Font>& shared, std::string_view bytes);

    /// `bytes` point into `storage`, or else last for ever.
    Typeface(std::string file, std::string_view bytes, std::vector<std::uint8_t> storage = {});
    ~Typeface() override;

    const std::string& GetName() const { return mName; }
    bool IsBuiltIn() const { return mStorage.empty(); }
    float GetCapHeight() const { return mCapHeight; }

    // Most text is one glyph for each letter, moved by its neighbour alone. These two remember HarfBuzz's answers, in
    // tables of a fixed size, so that such text is laid out with two look-ups a letter.

    const Glyph& FindGlyph(char32_t letter)
    {
        Glyph& glyph = mGlyphs[letter % mGlyphs.size()];
        if (glyph.letter != letter) glyph = ReadGlyph(letter);
        return glyph;
    }

    /// What to add to the left letter's advance.
    float FindKerning(char16_t left, char16_t right)
    {
        const std::uint32_t key = std::uint32_t{left} << 16 | right;
        Pair& pair = mPairs[key * 0x9E3779B1U >> (32 - kPairBits)];
        if (pair.key != key) pair = {key, ReadKerning(left, right)};
        return pair.kerning;
    }

    /// For accents, and scripts whose letters join or change places. The result runs from left to right, and lasts
    /// until the next call.
    std::span<const ShapedGlyph> Shape(std::u32string_view letters, bool isRightToLeft = false);

    void Rasterize(std::uint32_t glyph, GlyphStyle style, GlyphImage& image) override;

private:
    static constexpr int kPairBits = 14;

    struct Pair
    {
        std::uint32_t key = 0;
        float kerning = 0;
    };

    struct Libraries;

    void Open(std::string_view bytes);
    Glyph ReadGlyph(char32_t letter) const;
    float ReadKerning(char32_t left, char32_t right);
    [[noreturn]] void Fail(std::string_view cause) const;

    std::string mFile;
    std::string mName;
    std::vector<std::uint8_t> mStorage;
    std::unique_ptr<Libraries> mLibraries;
    float mEmsPerUnit = 0;
    float mCapHeight = 0.7f;
    bool mHasNotedDamage = false;

    std::array<Glyph, 4096> mGlyphs;
    std::array<Pair, std::size_t{1} << kPairBits> mPairs;
    std::vector<ShapedGlyph> mShaped;
};

}  // namespace koro
