#include <koro/Modules/Ui/Detail/UiShapes.h>

#include <koro/Commons/Math/Vector2.h>

#include <bit>

namespace koro::detail
{
namespace
{

constexpr int kMostPlateTexels = 1 << 20;
constexpr std::size_t kMostPlates = 256;

/// How much of a pixel the shape covers. The pixel is so far across and down from the middle of the shape's mask.
float FindCover(UiShape shape, int x, int y)
{
    const auto radius = float(shape.radius), blur = float(shape.blur);
    const float straight = float(shape.GetCorner()) + 0.5f - blur - radius;  // to where the corner's arc begins
    const Vector2 past = Abs(Vector2{float(x), float(y)}) - Vector2{straight, straight};
    const float outside = Length(Max(past, Vector2{})) + Min(Max(past.x, past.y), 0.0f) - radius;
    const float cover = shape.blur > 0 ? 1 - SmoothStep(-blur, blur, outside) : Clamp(0.5f - outside, 0, 1);
    return shape.line > 0 ? cover - Clamp(0.5f - outside - float(shape.line), 0, 1) : cover;
}

Image DrawMask(UiShape shape)
{
    const int corner = shape.GetCorner(), side = 2 * corner + 1;
    Image image(side, side);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.SetPixel(x, y, Color::White().WithAlpha(FindCover(shape, x - corner, y - corner)));
    return image;
}

/// The border is laid over the fill, as two sprites would be.
Color32 FindPlateColor(const UiPlate& plate, int x, int y)
{
    const Color fill = std::bit_cast<Color32>(plate.fill).ToColor(),
                border = std::bit_cast<Color32>(plate.border).ToColor();
    const int corner = plate.edge.GetCorner();
    const UiShape filled{.radius = plate.edge.radius};
    const int inset = corner - filled.GetCorner();
    const float above = border.a * FindCover(plate.edge, x, y);
    const float below = fill.a * FindCover(filled, Max(x - inset, 0), Max(y - inset, 0)) * (1 - above);
    return Lerp(fill, border, above > 0 ? above / (above + below) : 0).WithAlpha(above + below);
}

Image DrawPlate(const UiPlate& plate)
{
    const int corner = plate.edge.GetCorner();
    Image quarter(corner + 1, corner + 1), image(plate.width, plate.height);
    for (int y = 0; y <= corner; ++y)
        for (int x = 0; x <= corner; ++x) quarter.SetPixel(x, y, FindPlateColor(plate, x, y));
    const auto fold = [corner](int place, int length) { return Max(corner - Min(place, length - 1 - place), 0); };
    for (int y = 0; y < plate.height; ++y)
        for (int x = 0; x < plate.width; ++x)
            image.SetPixel(x, y, quarter.GetPixel(fold(x, plate.width), fold(y, plate.height)));
    return image;
}

}  // namespace

const TextureRef& UiShapes::GetMask(UiShape shape)
{
    TextureRef& texture = mMasks[shape];
    if (!texture) texture = Texture::Create(DrawMask(shape), {}, "UI shape");
    return texture;
}

TextureRef UiShapes::FindPlate(const UiPlate& plate, bool mayMake)
{
    if (const auto found = mPlates.find(plate); found != mPlates.end()) return found->second;
    if (!mayMake || float(Max(plate.width, plate.height)) > kLongestUiPlate) return nullptr;

    const auto isFull = [this] { return mPlateTexels >= kMostPlateTexels || mPlates.size() >= kMostPlates; };
    if (isFull())
        std::erase_if(mPlates, [this](const auto& entry) {
            const bool isUnused = entry.second.use_count() == 1;
            if (isUnused) mPlateTexels -= entry.first.width * entry.first.height;
            return isUnused;
        });
    if (isFull()) return nullptr;
    mPlateTexels += plate.width * plate.height;
    return mPlates[plate] = Texture::Create(DrawPlate(plate), {}, "UI shape");
}

bool UiShapes::HasLasted(const UiPlate& plate, std::uint64_t step)
{
    if (mFirstSteps.size() >= kMostPlates) mFirstSteps.clear();
    return mFirstSteps.try_emplace(plate, step).first->second != step;
}

}  // namespace koro::detail
