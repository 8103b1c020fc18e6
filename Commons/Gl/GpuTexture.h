// Pixels on the GPU, with mipmaps: one image, or an array of layers of the same size.
#pragma once

#include <koro/Commons/Assets/Texture.h>
#include <koro/Commons/Gl/Gl.h>

#include <array>

namespace koro
{

/// How an image's bytes are stored and so what a shader reads. Where alpha counts it is multiplied in first, or
/// filtering would drag the colour of invisible texels into the visible ones.
enum class Encoding
{
    Data,             ///< The bytes as they are, such as a normal map's.
    Color,            ///< Decoded from sRGB to linear light.
    ColorTimesAlpha,  ///< The same, premultiplied.
    SpriteColor       ///< Left in sRGB, and premultiplied: sprites blend as in a paint program.
};

class GpuTexture
{
public:
    /// `target` is GL_TEXTURE_2D or GL_TEXTURE_2D_ARRAY. `deepestLevel` stops the mipmaps early.
    GpuTexture(GLenum target, Encoding encoding, int deepestLevel = 16)
        : mTarget(target), mEncoding(encoding), mDeepestLevel(deepestLevel)
    {
    }

    void Bind(int unit) const;

    // These bind it to whichever unit is active.

    /// The pixels are then to be written afresh. It keeps its storage if the size is the same.
    void Allocate(int width, int height, int layers = 1);
    void Write(const Image& image, int left = 0, int top = 0, int layer = 0);
    /// All of a texture: its image, or what a camera has drawn into it.
    void Write(const GlInfo& gl, const Texture& texture, int layer = 0);
    /// Call it after the writes.
    void Finish(Sampling sampling);
    /// The same for a texture that may be seen at a slant.
    void FinishForMeshes(const GlInfo& gl, Sampling sampling);

private:
    bool IsSrgb() const { return mEncoding == Encoding::Color || mEncoding == Encoding::ColorTimesAlpha; }
    void WriteLevel(const Image& image, int level, int left, int top, int layer);

    GlObject<GlKind::Texture> mObject;
    GLenum mTarget;
    Encoding mEncoding;
    int mDeepestLevel;
    std::array<int, 3> mSize{};
    bool mHasStaleMipmaps = false;
};

/// The most look-ups that Shaders/Filtering.glsl may make along a slant. 1 if the driver sees to that.
int CountSlantTaps(const GlInfo& gl, Sampling sampling);

/// Throws, naming the texture, if this GPU cannot hold it.
void CheckTextureSize(const GlInfo& gl, const Texture& texture);

}  // namespace koro
