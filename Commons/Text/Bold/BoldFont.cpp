// A unit of its own, so that only a game that asks for the bold weight carries it.
#include <koro/Text/BuiltIn/BuiltInFonts.h>
#include <koro/Text/Font.h>
#include <koro/Text/Layout/Typeface.h>

namespace koro
{

FontRef Font::GetBold()
{
    thread_local std::weak_ptr<Font> shared;
    return Typeface::ShareBuiltIn(shared, GetEmbeddedFontBold());
}

}  // namespace koro
