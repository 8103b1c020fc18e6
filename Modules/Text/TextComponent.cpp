#include <koro/Modules/Text/TextComponent.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Modules/Detail/Flat.h>
#include <koro/Modules/Text/Detail/Layout/Typeface.h>
#include <koro/Modules/Text/Detail/Layout/Typesetter.h>
#include <koro/Modules/Text/Detail/TextFaults.h>
#include <koro/Modules/Text/TextSystem.h>
#include <koro/Modules/Text/Translations.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{

struct TextComponent::State
{
    explicit State(TextSystem& owner) : system(owner) {}

    TextSystem& system;
    std::size_t indexInSystem = 0;
    std::string text;
    TextStyle style;
    TextLayout layout;
    TextEntry entry;
    bool isLaidOut = false;
    bool hasOwnPivot = false;

    // While it shows a key:
    const Translations* translations = nullptr;
    std::optional<std::uint64_t> translatedVersion;
    std::string key;
    std::vector<TextValue> values;
};

TextComponent::TextComponent(ComponentInit& init, std::string_view text, float fontSize, int drawOrder)
    : Component(init), mSprites(GetWorld().GetRenderScene().sprites),
      mState(std::make_unique<State>(GetWorld().GetSystem<TextSystem>()))
{
    SetText(text);
    mState->style.size = fontSize;
    Refuse(FindTextFault(mState->style));

    // Last, as no destructor takes these back if the constructor throws.
    mId = mSprites.AddGroup(GetOwner().GetNode(), mState->entry, drawOrder);
    mState->indexInSystem = mState->system.mTexts.size();
    mState->system.mTexts.push_back(this);
}

TextComponent::~TextComponent()
{
    mSprites.Remove(mId);
    std::vector<TextComponent*>& texts = mState->system.mTexts;
    texts.back()->mState->indexInSystem = mState->indexInSystem;
    texts[mState->indexInSystem] = texts.back();
    texts.pop_back();
}

void TextComponent::Refuse(const std::string& fault) const
{
    if (!fault.empty()) throw Error(fmt::format("the text on '{}' was given {}.", GetOwner().GetName(), fault));
}

void TextComponent::SetText(std::string_view text)
{
    State& state = *mState;
    if (text != state.text)
    {
        Refuse(FindTextFault(text));
        state.text = text;
        state.isLaidOut = false;
    }
    state.translations = nullptr;
    state.key.clear();
}

void TextComponent::SetKey(std::string_view key, std::initializer_list<TextValue> values)
{
    State& state = *mState;
    if (state.translations && key == state.key && std::ranges::equal(values, state.values)) return;
    const Translations& translations = state.translations ? *state.translations : GetWorld().GetSystem<Translations>();
    // A key that is showing may vanish in a hot reload, which must not end the game.
    if (!state.translations || key != state.key) translations.RequireKey(key);
    for (const TextValue& value : values) Refuse(FindTextFault(value.text));

    state.translations = &translations;
    state.translatedVersion.reset();
    state.key = key;
    state.values = values;
}

const std::string& TextComponent::GetText() const
{
    State& state = *mState;
    if (state.translations && state.translatedVersion != state.translations->GetVersion())
    {
        state.translations->Write(state.key, state.values, state.text);
        state.translatedVersion = state.translations->GetVersion();
        state.isLaidOut = false;
    }
    return state.text;
}

const std::string& TextComponent::GetKey() const
{
    return mState->key;
}

namespace
{

/// Keeps the built-in fonts that a World has used. Each new text would otherwise open its font, and draw its glyphs,
/// afresh.
struct KeptFonts : System
{
    using System::System;

    std::vector<FontRef> fonts;
};

void KeepIfBuiltIn(World& world, const FontRef& font)
{
    if (!font || !font->GetFace()->IsBuiltIn()) return;
    std::vector<FontRef>& kept = world.GetSystem<KeptFonts>().fonts;
    if (std::ranges::find(kept, font) == kept.end()) kept.push_back(font);
}

}  // namespace

void TextComponent::SetStyle(const TextStyle& style)
{
    if (style == mState->style) return;
    Refuse(FindTextFault(style));
    if (style.font != mState->style.font) KeepIfBuiltIn(GetWorld(), style.font);
    mState->style = style;
    mState->isLaidOut = false;
    if (!mState->hasOwnPivot) Edit().pivot.x = static_cast<float>(style.align) / 2;
}

const TextStyle& TextComponent::GetStyle() const
{
    return mState->style;
}

namespace
{

template <class Field>
TextStyle WithField(TextStyle style, Field TextStyle::*field, Field value)
{
    style.*field = std::move(value);
    return style;
}

const LinkedFlats kLinkedTexts([](const Component& component) -> std::optional<Flat> {
    const auto* text = dynamic_cast<const TextComponent*>(&component);
    if (!text) return std::nullopt;
    const TextSpace space = text->GetSpace();
    return Flat{.noun = "text",
                .placing = space == TextSpace::Screen  ? Flat::Placing::Screen
                           : space == TextSpace::World ? Flat::Placing::World
                                                       : Flat::Placing::Facing,
                .size = text->GetBoxSize() / (space == TextSpace::Screen ? 1 : kTextPixelsPerMeter),
                .pivot = text->GetPivot(),
                .tint = text->GetColor(),
                .drawOrder = text->GetDrawOrder(),
                .isVisible = text->IsVisible(),
                .isBlank = text->GetText().find_first_not_of(" \t\r\n") == std::string::npos,
                .anchor = text->GetAnchor(),
                .clip = text->GetClipRect()};
});

}  // namespace

void TextComponent::SetFont(FontRef font)
{
    SetStyle(WithField(GetStyle(), &TextStyle::font, std::move(font)));
}

void TextComponent::SetFontSize(float size)
{
    SetStyle(WithField(GetStyle(), &TextStyle::size, size));
}

void TextComponent::SetAlign(TextAlign align)
{
    SetStyle(WithField(GetStyle(), &TextStyle::align, align));
}

void TextComponent::SetWrapWidth(float width)
{
    SetStyle(WithField(GetStyle(), &TextStyle::wrapWidth, width));
}

void TextComponent::SetLineSpacing(float spacing)
{
    SetStyle(WithField(GetStyle(), &TextStyle::lineSpacing, spacing));
}

void TextComponent::SetColor(Color color, CallSite caller)
{
    if (!IsFinite(color)) ThrowNotFinite("text colour", caller);
    CheckIsNotBytes(color, "a text's colour");
    Edit().tint = color;
}

void TextComponent::SetOutline(float width, Color color, CallSite caller)
{
    if (!IsFinite(width) || !IsFinite(color)) ThrowNotFinite("outline", caller);
    CheckIsNotBytes(color, "a text's outline");
    if (width < 0) Refuse(fmt::format("the outline width {}, which must be 0 or more", width));
    mState->entry.outlineWidth = width;
    mState->entry.outlineColor = color;
}

void TextComponent::SetSpace(TextSpace space)
{
    mState->entry.space = space;
}

TextSpace TextComponent::GetSpace() const
{
    return mState->entry.space;
}

void TextComponent::SetPivot(Vector2 pivot, CallSite caller)
{
    if (!IsFinite(pivot)) ThrowNotFinite("pivot", caller);
    Edit().pivot = pivot;
    mState->hasOwnPivot = true;
}

void TextComponent::SetClipRect(std::optional<Rect> pixels, CallSite caller)
{
    if (pixels && !IsFinite(*pixels)) ThrowNotFinite("clip rectangle", caller);
    mSprites.SetClip(mId, pixels);
}

const TextLayout& TextComponent::GetLayout() const
{
    State& state = *mState;
    const std::string& text = GetText();
    if (!state.system.UpdateFaces(state.style, state.layout) && state.isLaidOut) return state.layout;

    state.system.mTypesetter->LayOut(text, state.style, state.layout);
    state.isLaidOut = true;
    state.entry.glyphs = state.layout.glyphs;
    state.entry.boxSize = {state.layout.boxWidth, state.layout.size.y};
    state.entry.fontSize = state.style.size;
    state.entry.version = ++state.system.mLayoutCount;
    state.system.mTypesetter->LogNotes();
    return state.layout;
}

Vector2 TextComponent::GetSize() const
{
    return GetLayout().size;
}

Vector2 TextComponent::GetBoxSize() const
{
    const TextLayout& layout = GetLayout();
    return {layout.boxWidth, layout.size.y};
}

int TextComponent::GetLineCount() const
{
    return static_cast<int>(GetLayout().lines.size());
}

Rect TextComponent::GetCaret(std::size_t offset) const
{
    return GetLayout().GetCaret(offset);
}

std::size_t TextComponent::FindOffset(Vector2 point, CallSite caller) const
{
    if (!IsFinite(point)) ThrowNotFinite("point", caller);
    return GetLayout().FindOffset(point);
}

std::size_t TextComponent::StepOffset(std::size_t offset, int characters) const
{
    return GetLayout().StepOffset(offset, characters);
}

std::size_t TextComponent::StepSideways(std::size_t offset, int way) const
{
    return GetLayout().StepSideways(offset, way);
}

std::vector<Rect> TextComponent::GetSelectionRects(std::size_t start, std::size_t end) const
{
    return GetLayout().GetSelectionRects(start, end);
}

bool TextComponent::IsRightToLeft() const
{
    return GetLayout().letters.front().paragraphLevel == 1;
}

SpriteQuad TextComponent::PlaceBox() const
{
    const Affine worldFromLocal = Affine::FromMatrix4(GetOwner().GetWorldTransform());
    SpriteQuad unit = PlaceSprite(worldFromLocal, Vector2::One(), GetPivot() * GetBoxSize());
    unit.topLeft += GetAnchorPoint(GetAnchor(), GetWorld().GetScreen().GetSize());
    return unit;
}

Vector2 TextComponent::BoxToPixel(Vector2 point) const
{
    const SpriteQuad unit = PlaceBox();
    return GetWorld().GetScreen().SpriteToPixel(unit.topLeft + unit.across * point.x + unit.down * point.y);
}

std::optional<Vector2> TextComponent::PixelToBox(Vector2 pixel) const
{
    return FindInQuad(PlaceBox(), GetWorld().GetScreen().PixelToSprite(pixel));
}

bool TextComponent::ContainsPixel(Vector2 pixel) const
{
    const std::optional<Vector2> point = PixelToBox(pixel);
    const Vector2 size = GetBoxSize();
    return GetSpace() == TextSpace::Screen && point && Rect{0, 0, size.x, size.y}.Contains(*point) &&
           !mSprites.IsClippedAt(mId, pixel);
}

Color TextComponent::GetColor() const
{
    return Get().tint.ToColor();
}

Vector2 TextComponent::GetPivot() const
{
    return Get().pivot;
}

void TextComponent::SetAnchor(Anchor anchor)
{
    Edit().anchor = anchor;
}

Anchor TextComponent::GetAnchor() const
{
    return Get().anchor;
}

void TextComponent::SetDrawOrder(int drawOrder)
{
    mSprites.SetDrawOrder(mId, drawOrder);
}

int TextComponent::GetDrawOrder() const
{
    return mSprites.GetDrawOrder(mId);
}

std::optional<Rect> TextComponent::GetClipRect() const
{
    return mSprites.GetClip(mId);
}

void TextComponent::SetVisible(bool visible)
{
    Edit().visible = visible;
}

bool TextComponent::IsVisible() const
{
    return Get().visible;
}

const detail::SpriteEntry& TextComponent::Get() const
{
    return mSprites.Get(mId);
}

detail::SpriteEntry& TextComponent::Edit()
{
    return mSprites.Edit(mId);
}

}  // namespace koro
