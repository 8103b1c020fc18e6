#include <koro/Commons/Gl/GpuTexture.h>

#include <koro/Commons/Core/Error.h>
#include <koro/Commons/Gl/CameraPictures.h>

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace koro
{
namespace
{

Image Premultiply(Image image, bool inLinearLight)
{
    for (Color32& pixel : image.GetPixels())
    {
        if (pixel.a == 255) continue;
        const auto scale = [&](std::uint8_t channel) {
            return static_cast<std::uint8_t>((channel * pixel.a + 127) / 255);
        };
        if (!inLinearLight || pixel.a == 0)
            pixel = {scale(pixel.r), scale(pixel.g), scale(pixel.b), pixel.a};
        else
        {
            const Color color = pixel.ToColor();
            pixel = Color::FromLinear(color.ToLinear() * color.a).WithAlpha(color.a);
        }
    }
    return image;
}

/// Linear light in 13 bits, which tell all of sRGB's bytes apart.
struct LightTables
{
    LightTables()
    {
        for (std::size_t i = 0; i < 256; ++i)
            light[i] = static_cast<std::uint16_t>(8191 * SrgbToLinear(float(i) / 255));
        for (std::size_t i = 0, nearest = 0; i < srgb.size(); ++i)
        {
            if (nearest < 255 && 2 * i > std::size_t{light[nearest]} + light[nearest + 1]) ++nearest;
            srgb[i] = static_cast<std::uint8_t>(nearest);
        }
    }

    std::array<std::uint16_t, 256> light{};
    std::array<std::uint8_t, 8192> srgb{};
};

/// The next mipmap: each texel is the mean of four. Each side must be even, or 1.
Image Halve(const Image& image, bool inLinearLight)
{
    static const LightTables kTables;
    const int width = image.GetWidth(), height = image.GetHeight();
    Image half(Max(width / 2, 1), Max(height / 2, 1));
    const int right = width > 1 ? 1 : 0, below = height > 1 ? width : 0;
    const Color32* in = image.GetPixels().data();
    Color32* out = half.GetPixels().data();
    const auto mean = [&](std::uint8_t Color32::*channel, bool isSrgb) {
        const std::uint8_t a = in->*channel, b = in[right].*channel, c = in[below].*channel,
                           d = in[below + right].*channel;
        if (!isSrgb) return static_cast<std::uint8_t>((a + b + c + d + 2) / 4);
        return kTables.srgb[(2U + kTables.light[a] + kTables.light[b] + kTables.light[c] + kTables.light[d]) / 4];
    };
    for (int y = 0; y < half.GetHeight(); ++y, in += below)
        for (int x = 0; x < half.GetWidth(); ++x, in += 1 + right)
            *out++ = {mean(&Color32::r, inLinearLight), mean(&Color32::g, inLinearLight),
                      mean(&Color32::b, inLinearLight), mean(&Color32::a, false)};
    return half;
}

GLint ToGl(Wrap wrap)
{
    return wrap == Wrap::Repeat ? GL_REPEAT : wrap == Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_CLAMP_TO_EDGE;
}

}  // namespace

void GpuTexture::Bind(int unit) const
{
    glActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + unit));
    glBindTexture(mTarget, mObject.Get());
}

void GpuTexture::Allocate(int width, int height, int layers)
{
    if (mSize == std::array{width, height, layers}) return;
    const GLint format = IsSrgb() ? GL_SRGB8_ALPHA8 : GL_RGBA8;
    glBindTexture(mTarget, mObject.Get());
    for (int level = 0; level <= mDeepestLevel && Max(width, height) >> level > 0; ++level)
    {
        const int across = Max(width >> level, 1), down = Max(height >> level, 1);
        if (mTarget == GL_TEXTURE_2D)
            glTexImage2D(mTarget, level, format, across, down, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        else
            glTexImage3D(mTarget, level, format, across, down, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    ThrowIfGlFailed("making room for a texture");
    mSize = {width, height, layers};
}

void GpuTexture::Write(const Image& image, int left, int top, int layer)
{
    std::optional<Image> made;
    if (mEncoding == Encoding::ColorTimesAlpha || mEncoding == Encoding::SpriteColor)
        made = Premultiply(image, mEncoding == Encoding::ColorTimesAlpha);
    WriteLevel(made ? *made : image, 0, left, top, layer);

    // To make mipmaps, a driver compiles a shader of its own, and then redoes every layer, or the whole atlas. For a
    // small image, or one cell of an atlas, it is quicker to make them here.
    const int width = image.GetWidth(), height = image.GetHeight();
    const auto halvesEvenly = [this](int side) {
        return std::has_single_bit(unsigned(side)) || side % (1 << mDeepestLevel) == 0;
    };
    const bool isLarge = width * height > 256 * 256 && width == mSize[0];
    mHasStaleMipmaps |= isLarge || !halvesEvenly(width) || !halvesEvenly(height);
    for (int level = 1; !mHasStaleMipmaps && level <= mDeepestLevel && Max(width, height) >> level > 0; ++level)
    {
        made = Halve(made ? *made : image, IsSrgb());
        WriteLevel(*made, level, left >> level, top >> level, layer);
    }
}

void GpuTexture::WriteLevel(const Image& image, int level, int left, int top, int layer)
{
    const std::span<const Color32> pixels = image.GetPixels();
    GetGlTally().bytes += static_cast<std::int64_t>(pixels.size_bytes());

    // The top row goes first, so v = 0 is the top of the image and nothing needs flipping.
    const int width = image.GetWidth(), height = image.GetHeight();
    glBindTexture(mTarget, mObject.Get());
    if (mTarget == GL_TEXTURE_2D)
        glTexSubImage2D(mTarget, level, left, top, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    else
        glTexSubImage3D(mTarget, level, left, top, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
}

void GpuTexture::Write(const GlInfo& gl, const Texture& texture, int layer)
{
    const RenderTarget* picture = gl.pictures ? gl.pictures->Find(texture, IsSrgb()) : nullptr;
    if (!picture) return Write(texture.GetImage(), 0, 0, layer);

    mHasStaleMipmaps = true;
    picture->BindForReading();  // it is opaque, so there is nothing to multiply in
    glBindTexture(mTarget, mObject.Get());
    if (mTarget == GL_TEXTURE_2D)
        glCopyTexSubImage2D(mTarget, 0, 0, 0, 0, 0, mSize[0], mSize[1]);
    else
        glCopyTexSubImage3D(mTarget, 0, 0, 0, layer, 0, 0, mSize[0], mSize[1]);
}

void GpuTexture::Finish(Sampling sampling)
{
    const bool isSmooth = sampling.filter == Filter::Linear;
    glBindTexture(mTarget, mObject.Get());
    glTexParameteri(mTarget, GL_TEXTURE_MIN_FILTER, isSmooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR);
    glTexParameteri(mTarget, GL_TEXTURE_MAG_FILTER, isSmooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(mTarget, GL_TEXTURE_WRAP_S, ToGl(sampling.wrapU));
    glTexParameteri(mTarget, GL_TEXTURE_WRAP_T, ToGl(sampling.wrapV));
    glTexParameteri(mTarget, GL_TEXTURE_MAX_LEVEL, mDeepestLevel);
    if (std::exchange(mHasStaleMipmaps, false)) glGenerateMipmap(mTarget);
}

void GpuTexture::FinishForMeshes(const GlInfo& gl, Sampling sampling)
{
    Finish(sampling);
    // With it, Direct3D and Metal would blur square texels.
    const int anisotropy = sampling.filter == Filter::Linear ? Clamp(sampling.anisotropy, 1, gl.maxAnisotropy) : 1;
    if (gl.maxAnisotropy > 1) glTexParameteri(mTarget, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
}

int CountSlantTaps(const GlInfo& gl, Sampling sampling)
{
    return gl.maxAnisotropy == 1 && sampling.filter == Filter::Linear ? Clamp(sampling.anisotropy, 1, 4) : 1;
}

void CheckTextureSize(const GlInfo& gl, const Texture& texture)
{
    const Image& image = texture.GetImage();
    if (std::max(image.GetWidth(), image.GetHeight()) > gl.maxTextureSide)
        throw Error(
            fmt::format("the texture '{}' is {}x{}, but this GPU holds at most {} pixels a side. Scale it down.",
                        texture.GetName(), image.GetWidth(), image.GetHeight(), gl.maxTextureSide));
}

}  // namespace koro
