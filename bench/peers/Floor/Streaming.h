// Vertex data that floor sends anew each frame.
#pragma once

#include "Gl.h"

#include <vector>

namespace bench
{

/// As many as 16-bit indices can address.
constexpr int kMaxQuads = 16384;

/// Binds a vertex array with the indices of kMaxQuads quads and an empty vertex buffer.
inline void BindQuadStream()
{
    std::vector<std::uint16_t> indices;
    for (int quad = 0; quad < kMaxQuads; ++quad)
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(std::uint16_t(quad * 4 + corner));
    MakeVertexArray();
    MakeBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(std::uint16_t), indices.data());
    MakeBuffer(GL_ARRAY_BUFFER);
}

template <class T>
void Stream(const T* items, std::size_t count, GLenum target = GL_ARRAY_BUFFER)
{
    glBufferData(target, GLsizeiptr(count * sizeof(T)), items, GL_STREAM_DRAW);
}

/// The texels of all the textures, one below the other.
inline std::vector<std::uint8_t> StackTexels(const std::vector<Texture>& textures)
{
    std::vector<std::uint8_t> texels;
    for (const Texture& texture : textures) texels.insert(texels.end(), texture.rgba.begin(), texture.rgba.end());
    return texels;
}

}  // namespace bench
