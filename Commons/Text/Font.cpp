#include <koro/Text/Font.h>

#include <koro/Assets/Assets.h>
#include <koro/Text/BuiltIn/BuiltInFonts.h>
#include <koro/Text/Layout/Typeface.h>

namespace koro
{

Font::Font(const std::string& file) : mFace(Typeface::Load(file)) {}

FontRef Font::GetRegular()
{
    thread_local std::weak_ptr<Font> shared;
    return Typeface::ShareBuiltIn(shared, GetEmbeddedFontMedium());
}

const std::string& Font::GetName() const
{
    return mFace->GetName();
}

bool Font::HasGlyph(char32_t letter) const
{
    return mFace->FindGlyph(letter).index != 0;
}

FontRef Assets::LoadFont(std::string_view path)
{
    return LoadRecord<Font>(path);
}

}  // namespace koro
