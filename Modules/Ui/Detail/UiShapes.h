// Pictures of rounded rectangles, made for the real pixels that they will cover so that they are sharp at every scale.
#pragma once

#include <koro/Commons/Assets/Texture.h>
#include <koro/Commons/Math/Color.h>

#include <map>

namespace koro::detail
{

/// In real pixels.
struct UiShape
{
    /// The side of a corner piece.
    int GetCorner() const { return Max(radius, line) + 2 * blur; }
    auto operator<=>(const UiShape&) const = default;  // NOLINT(*-use-nullptr)

    int radius = 0;
    /// 0 fills it.
    int line = 0;
    int blur = 0;
};

/// A longer plate would not share a sheet, and so a draw call, with the other sprites.
inline constexpr float kLongestUiPlate = 512;

/// A filled shape at its full size, with a line inside its edge.
struct UiPlate
{
    auto operator<=>(const UiPlate&) const = default;  // NOLINT(*-use-nullptr)

    int width = 0;
    int height = 0;
    UiShape edge;
    /// Each is the bits of a Color32.
    std::uint32_t fill = 0;
    std::uint32_t border = 0;
};

class UiShapes
{
public:
    /// White, and two corners and one texel wide, to be stretched to any size as nine sprites.
    const TextureRef& GetMask(UiShape shape);
    /// Null if it is too long, or if it is new and either `mayMake` is false or memory is used up.
    TextureRef FindPlate(const UiPlate& plate, bool mayMake);
    /// Whether it was asked about in an earlier step too, and so is no passing shade of a fade.
    bool HasLasted(const UiPlate& plate, std::uint64_t step);
    void Clear() { *this = {}; }

private:
    std::map<UiShape, TextureRef> mMasks;
    std::map<UiPlate, TextureRef> mPlates;
    std::map<UiPlate, std::uint64_t> mFirstSteps;
    int mPlateTexels = 0;
};

}  // namespace koro::detail
