// The textures of the benchmark scenes. Programs get them from Scene::MakeTextures.
#pragma once

#include "Types.h"

#include <algorithm>

namespace bench
{

constexpr std::uint8_t kPalette[8][3] = {{240, 90, 80},  {245, 170, 60},  {235, 230, 90},  {110, 215, 100},
                                         {80, 215, 205}, {120, 160, 250}, {200, 130, 240}, {235, 235, 235}};

/// Calls shade(x, y, rgba) for each texel of an opaque white square.
template <class Shade>
Texture Paint(int size, Shade shade)
{
    Texture texture{size, std::vector<std::uint8_t>(std::size_t(size) * std::size_t(size) * 4, 255)};
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x) shade(x, y, texture.rgba.data() + (y * size + x) * 4);
    return texture;
}

/// The six faces of a die, in tiles of 32 texels.
inline Texture MakePips()
{
    return Paint(128, [](int x, int y, std::uint8_t* rgba) {
        constexpr int kFaces[6] = {0020, 0401, 0421, 0505, 0525, 0555};  // 3 x 3 bit masks, an octal digit a row
        const int face = kFaces[(y / 32 * 4 + x / 32) % 6];
        bool inPip = false;
        for (int pip = 0; pip < 9; ++pip)
        {
            const int left = x % 32 - pip % 3 * 8, top = y % 32 - pip / 3 * 8;
            inPip |= (face >> pip & 1) && std::hypot(float(left) - 7.5f, float(top) - 7.5f) < 3.4f;
        }
        rgba[0] = inPip ? 170 : 245;
        rgba[1] = inPip ? 20 : 240;
        rgba[2] = inPip ? 20 : 220;
    });
}

inline Texture MakeChecker(int color)
{
    return Paint(128, [=](int x, int y, std::uint8_t* rgba) {
        const float brightness = (x / 16 + y / 16) % 2 ? 1 : 0.6f;
        for (int c = 0; c < 3; ++c) rgba[c] = std::uint8_t(float(kPalette[color][c]) * brightness);
    });
}

/// A translucent disc, brighter at the top so that a flipped sprite shows.
inline Texture MakeDisc(int color)
{
    return Paint(kSpriteSize, [=](int x, int y, std::uint8_t* rgba) {
        for (int c = 0; c < 3; ++c) rgba[c] = std::uint8_t(float(kPalette[color][c]) * (1 - float(y) / 24));
        const float fromCenter = std::hypot(float(x) - 7.5f, float(y) - 7.5f);
        rgba[3] = std::uint8_t(200 * std::clamp((8 - fromCenter) / 3, 0.0f, 1.0f));
    });
}

}  // namespace bench
