// Draws one widget with sprites and a text on its own actor. They stay until the widget is painted again, so one that
// has not changed does no work. Rectangles are in the space of the widget's placement, and land on whole real pixels.
#pragma once

#include <koro/Modules/Ui/Detail/UiNode.h>
#include <koro/Modules/Ui/Detail/UiShapes.h>
#include <koro/Modules/Ui/UiTheme.h>

namespace koro::detail
{

/// How far a control may draw past its sides.
inline constexpr float kUiOverhang = 8;

inline Rect Inflate(Rect rect, Vector2 by)
{
    return {rect.x - by.x, rect.y - by.y, rect.width + 2 * by.x, rect.height + 2 * by.y};
}

inline Rect Overlap(Rect rect, const std::optional<Rect>& other)
{
    if (!other) return rect;
    const Vector2 low = Max(rect.GetPosition(), other->GetPosition());
    const Vector2 high = Min(rect.GetPosition() + rect.GetSize(), other->GetPosition() + other->GetSize());
    return {low.x, low.y, Max(high.x - low.x, 0.0f), Max(high.y - low.y, 0.0f)};
}

/// Each throws, naming `what`, for what cannot be drawn.
void CheckUiColor(Color color, const char* what);
void CheckUiSkin(const UiSkin& skin, const char* what);
void CheckUiTheme(const UiTheme& theme);

class UiPainter
{
public:
    explicit UiPainter(UiNode& node);
    /// Hides what the last painting used and this one did not.
    void Finish();

    void Fill(Rect rect, const UiSkin& skin);
    void Fill(Rect rect, Color color, float radius = 0);
    void Outline(Rect rect, Color color, float radius, float width);
    /// Only if the widget has focus.
    void ShowFocus(Rect rect, float radius);
    void ShowPicture(Rect rect, const TextureRef& texture, Color tint);
    void DimWindow(Color color);
    /// Once in a painting. It is centred from top to bottom.
    void Write(Rect rect, std::string_view text, TextStyle style, Color color, Color outline = Color::Transparent());
    /// For all that follows.
    void Clip(Rect rect);

private:
    /// To whole real pixels from the window's top left.
    Rect Snap(Rect rect) const;
    int ToTexels(float length) const;
    Color Fade(Color color) const { return color.WithAlpha(color.a * mOpacity); }

    /// As one sprite if it can be, as 3 or 9 if it must be stretched, and as 17 while its colours change. The line is
    /// in real pixels.
    void PutPlate(Rect pixels, int radius, Color fill, Color border, int line);
    void PutMask(Rect pixels, UiShape shape, Color color);
    /// `slices` are texels and `edges` real pixels, each for the left, top, right and bottom.
    void PutNine(Rect pixels, const TextureRef& texture, Vector4 slices, Vector4 edges, Color tint, bool isHollow);
    void Put(Rect pixels, const TextureRef& texture, std::optional<Rect> source, Color tint);

    UiNode& mNode;
    const UiPlacement& mPlacement;
    std::optional<Rect> mClip;
    float mOpacity;
    Vector2 mPixelScale;
    Vector2 mAnchorPixel;  // real
    std::size_t mSpriteCount = 0;
    bool mHasWritten = false;
    /// It was painted a moment ago too, so a picture made for it now might never be used again.
    bool mIsChanging = false;
};

}  // namespace koro::detail
