#include <koro/Modules/Ui/Detail/UiPainter.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Components/SpriteComponent.h>
#include <koro/Modules/Text/TextComponent.h>
#include <koro/Modules/Ui/Detail/UiContext.h>

#include <bit>
#include <cmath>

namespace koro::detail
{
namespace
{

constexpr float kDisabledOpacity = 0.45f;
constexpr int kLargestCorner = 200;
constexpr std::uint64_t kStepsToSettle = 5;

/// The four lines that cut a length into two ends and a middle. Ends that do not fit shrink together.
std::array<float, 4> CutInThree(float start, float length, float first, float last)
{
    const float shrink = first + last > length ? length / (first + last) : 1;
    const float cut = std::round(first * shrink);
    return {start, start + cut, start + Max(cut, length - std::round(last * shrink)), start + length};
}

}  // namespace

UiPainter::UiPainter(UiNode& node)
    : mNode(node), mPlacement(node.placement), mClip(mPlacement.clip),
      mOpacity(mPlacement.opacity * (mPlacement.isEnabled || node.grid ? 1 : kDisabledOpacity))
{
    const std::uint64_t step = node.ui.world.GetStepCount();
    mIsChanging = node.paintedStep && step != *node.paintedStep && step - *node.paintedStep <= kStepsToSettle;
    node.paintedStep = step;
    const HostScreen& screen = node.ui.world.GetScreen();
    mPixelScale = screen.GetPixelSize() / screen.GetSize();
    mAnchorPixel = screen.SpriteToPixel(GetAnchorPoint(mPlacement.anchor, screen.GetSize())) * mPixelScale;
}

void UiPainter::Finish()
{
    for (std::size_t i = mSpriteCount; i < mNode.sprites.size(); ++i) mNode.sprites[i]->SetVisible(false);
    if (mNode.letters) mNode.letters->SetVisible(mHasWritten);
}

Rect UiPainter::Snap(Rect rect) const
{
    const auto snap = [this](Vector2 point) {
        const Vector2 pixel = mAnchorPixel + point * mPlacement.zoom * mPixelScale;
        return Vector2{std::floor(pixel.x + 0.5f), std::floor(pixel.y + 0.5f)};
    };
    const Vector2 low = snap(rect.GetPosition()), size = snap(rect.GetPosition() + rect.GetSize()) - low;
    // A hairline must not round away.
    return {low.x, low.y, rect.width > 0 ? Max(size.x, 1.0f) : 0, rect.height > 0 ? Max(size.y, 1.0f) : 0};
}

int UiPainter::ToTexels(float length) const
{
    return int(std::lround(Min(length * mPlacement.zoom * mPixelScale.y, float{kLargestCorner})));
}

void UiPainter::Fill(Rect rect, const UiSkin& skin)
{
    if (skin.shadow > 0)
    {
        const int blur = Max(ToTexels(skin.shadow), 1);
        Rect pixels = Inflate(Snap(rect), Vector2::One() * float(blur));
        pixels.y += std::floor(float(blur) / 3);
        PutMask(pixels, {.radius = ToTexels(skin.radius), .blur = blur}, Color::Black().WithAlpha(0.4f * skin.color.a));
    }
    if (!skin.texture) return PutPlate(Snap(rect), ToTexels(skin.radius), skin.color, skin.border, Max(ToTexels(1), 1));
    PutNine(Snap(rect), skin.texture, skin.slices, skin.slices * (skin.texelSize * mPlacement.zoom * mPixelScale.y),
            skin.color, false);
    Outline(rect, skin.border, skin.radius, 1);
}

void UiPainter::Fill(Rect rect, Color color, float radius)
{
    PutPlate(Snap(rect), ToTexels(radius), color, Color::Transparent(), 1);
}

void UiPainter::Outline(Rect rect, Color color, float radius, float width)
{
    PutMask(Snap(rect), {.radius = ToTexels(radius), .line = Max(ToTexels(width), 1)}, color);
}

void UiPainter::ShowFocus(Rect rect, float radius)
{
    if (mNode.widget.HasFocus()) Outline(rect, mNode.ui.theme.accent, radius, 2);
}

void UiPainter::ShowPicture(Rect rect, const TextureRef& texture, Color tint)
{
    Put(Snap(rect), texture, std::nullopt, tint);
}

void UiPainter::DimWindow(Color color)
{
    // Far larger than the window, so that it still covers it while the panel slides in or grows.
    const Vector2 size = mNode.widget.GetWorld().GetScreen().GetPixelSize();
    PutMask(Inflate({0, 0, size.x, size.y}, size * 16), {}, color);
}

void UiPainter::Clip(Rect rect)
{
    mClip = Overlap(mNode.ToPixels(rect), mClip);
    mNode.ui.roots.WatchForMoves(mNode);
}

void UiPainter::PutPlate(Rect pixels, int radius, Color fill, Color border, int line)
{
    const float shortest = Min(pixels.width, pixels.height);
    const UiShape edge{.radius = Min(radius, int(shortest / 2)), .line = line};
    const bool isOneAnyway = edge.radius == 0 && border.a <= 0;
    if (shortest >= float(2 * line) && !isOneAnyway && fill.a > 0)
    {
        // With no border it is white, and serves for every colour.
        const auto toBits = [](Color color) { return std::bit_cast<std::uint32_t>(Color32(color)); };
        const bool isTinted = border.a <= 0;
        const Color tint = isTinted ? fill : Color::White();
        const auto toLength = [](float length) { return int(Min(length, kLongestUiPlate + 1)); };
        UiPlate plate{toLength(pixels.width), toLength(pixels.height), edge, toBits(isTinted ? Color::White() : fill),
                      toBits(border)};
        UiShapes& shapes = mNode.ui.shapes;
        // Drawing a whole panel's picture would hold up the frame in which its menu opens.
        const bool isLarge = plate.width * plate.height > 256 * 128;
        if (const TextureRef texture = shapes.FindPlate(plate, !mIsChanging && !isLarge))
            return Put(pixels, texture, std::nullopt, tint);

        // A side that is too long, or may be changing, is cut down to its two ends and one texel to stretch.
        const int end = edge.GetCorner() + 1;
        const auto shorten = [&](int& length) {
            const bool isCut = length > 2 * end && (mIsChanging || isLarge || float(length) > kLongestUiPlate);
            if (isCut) length = 2 * end + 1;
            return isCut ? float(end) : 0.0f;
        };
        const float across = shorten(plate.width), down = shorten(plate.height);
        const Vector4 ends{across, down, across, down};
        if (const TextureRef texture =
                shapes.FindPlate(plate, !mIsChanging || shapes.HasLasted(plate, *mNode.paintedStep)))
            return PutNine(pixels, texture, ends, ends, tint, false);
    }
    PutMask(pixels, {.radius = radius}, fill);
    PutMask(pixels, edge, border);
}

void UiPainter::PutMask(Rect pixels, UiShape shape, Color color)
{
    if (color.a <= 0 || pixels.IsEmpty()) return;
    shape.radius = Min(shape.radius, int(Min(pixels.width, pixels.height) / 2));
    const Vector4 corners = Vector4{1, 1, 1, 1} * float(shape.GetCorner());
    PutNine(pixels, mNode.ui.shapes.GetMask(shape), corners, corners, color, shape.line > 0);
}

void UiPainter::PutNine(Rect pixels, const TextureRef& texture, Vector4 slices, Vector4 edges, Color tint,
                        bool isHollow)
{
    const Image& image = texture->GetImage();
    const auto us = CutInThree(0, float(image.GetWidth()), slices.x, slices.z);
    const auto vs = CutInThree(0, float(image.GetHeight()), slices.y, slices.w);
    const auto xs = CutInThree(pixels.x, pixels.width, edges.x, edges.z);
    const auto ys = CutInThree(pixels.y, pixels.height, edges.y, edges.w);
    for (std::size_t row = 0; row < 3; ++row)
        for (std::size_t column = 0; column < 3; ++column)
        {
            const auto cut = [&](const std::array<float, 4>& across, const std::array<float, 4>& down) {
                return Rect{across[column], down[row], across[column + 1] - across[column], down[row + 1] - down[row]};
            };
            if (!(isHollow && row == 1 && column == 1) && !cut(us, vs).IsEmpty())
                Put(cut(xs, ys), texture, cut(us, vs), tint);
        }
}

void UiPainter::Put(Rect pixels, const TextureRef& texture, std::optional<Rect> source, Color tint)
{
    if (pixels.IsEmpty()) return;
    // Each new sprite lies above the older ones, so they are drawn in the order of the calls.
    if (mSpriteCount == mNode.sprites.size())
        mNode.sprites.push_back(mNode.widget.AddComponent<SpriteComponent>(texture));
    SpriteComponent& sprite = *mNode.sprites[mSpriteCount++];
    if (!source || sprite.GetTexture() != texture) sprite.SetTexture(texture);
    if (source) sprite.SetSourceRect(*source);
    sprite.SetSize(pixels.GetSize() / mPixelScale);
    // The pivot does the placing, which leaves the actor's transform to the game.
    sprite.SetPivot((mAnchorPixel - pixels.GetPosition()) / pixels.GetSize());
    sprite.SetAnchor(mPlacement.anchor);
    sprite.SetTint(Fade(tint));
    sprite.SetDrawOrder(mPlacement.drawOrder);
    sprite.SetClipRect(mClip);
    sprite.SetVisible(true);
}

void UiPainter::Write(Rect rect, std::string_view text, TextStyle style, Color color, Color outline)
{
    if (text.empty()) return;
    if (!mNode.letters) mNode.letters = mNode.widget.AddComponent<TextComponent>();
    TextComponent& letters = *mNode.letters;
    style.size *= mPlacement.zoom;
    style.wrapWidth *= mPlacement.zoom;
    letters.SetStyle(style);
    letters.SetText(text);
    const Vector2 size = letters.GetBoxSize();
    if (size.x <= 0) return;

    const Vector2 lean{float(style.align) / 2, 0.5f};
    const Vector2 corner = rect.GetPosition() + (rect.GetSize() - size / mPlacement.zoom) * lean;
    letters.SetPivot((mAnchorPixel - Snap({corner.x, corner.y}).GetPosition()) / mPixelScale / size);
    letters.SetAnchor(mPlacement.anchor);
    letters.SetColor(Fade(color));
    letters.SetOutline(outline.a > 0 ? style.size / 12 : 0, outline);
    letters.SetDrawOrder(mPlacement.drawOrder + 1);
    letters.SetClipRect(mClip);
    mHasWritten = true;
}

}  // namespace koro::detail
