// Floor's sprites: one atlas, and eight bytes for each sprite.
//
// llvmpipe has a much faster path for rectangles, which needs BGRA texels, a triangle fan and no depth buffer.
#pragma once

#include "Gl.h"
#include "Streaming.h"
#include "Tuning.h"

#include <algorithm>

namespace bench
{

class SpriteRenderer
{
public:
    SpriteRenderer(const Scene& scene, const Tuning& tuning) : mTuning(tuning), mSprites(scene.MakeSprites())
    {
        UploadAtlas(scene);
        glUseProgram(LinkProgram(kVertexShader, kFragmentShader));
        glEnable(GL_BLEND);
        BindQuadStream();
        SetAttribute(0, 4, GL_SHORT, sizeof(Packed), 0);
        glVertexAttribDivisor(0, !tuning.merge);

        const int unflushed = tuning.merge ? kMaxQuads : scene.count;
        mBatchSize = std::size_t(tuning.flush ? std::clamp(tuning.flush / 2, 1, kMaxQuads) : unflushed);
        mPacked.resize(mBatchSize * 4);
    }

    void DrawFrame(int)
    {
        glClear(GL_COLOR_BUFFER_BIT);
        for (std::size_t first = 0; first < mSprites.size(); first += mBatchSize)
        {
            DrawBatch(&mSprites[first], std::min(mBatchSize, mSprites.size() - first));
            if (mTuning.flush) glFlush();
        }
    }

private:
    struct Packed
    {
        std::int16_t x, y, row, unused;
    };

    static constexpr const char* kVertexShader = R"(
        layout(location = 0) in vec3 sprite;
        out vec2 uv;
        void main()
        {
            vec2 corner = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);
            uv = vec2(corner.x, (corner.y + sprite.z) / 8.0);
            gl_Position = vec4((sprite.xy + corner * 16.0) / vec2(640.0, -360.0) + vec2(-1.0, 1.0), 0.0, 1.0);
        })";

    static constexpr const char* kFragmentShader = R"(
        in vec2 uv;
        uniform sampler2D atlas;
        out vec4 color;
        void main() { color = texture(atlas, uv); })";

    static void UploadAtlas(const Scene& scene)
    {
        std::vector<std::uint8_t> atlas = StackTexels(scene.MakeTextures());
        for (std::size_t i = 0; i < atlas.size(); i += 4) std::swap(atlas[i], atlas[i + 2]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, kSpriteSize, kSpriteSize * 8, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     atlas.data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    static Packed StepAndPack(Sprite& sprite)
    {
        sprite.Step();
        return {std::int16_t(sprite.GetLeft()), std::int16_t(sprite.GetTop()), std::int16_t(sprite.texture), 0};
    }

    void DrawBatch(Sprite* sprites, std::size_t count)
    {
        if (mTuning.merge)
        {
            for (std::size_t i = 0; i < count; ++i) std::fill_n(&mPacked[i * 4], 4, StepAndPack(sprites[i]));
            Stream(mPacked.data(), count * 4);
            glDrawElements(GL_TRIANGLES, GLsizei(count * 6), GL_UNSIGNED_SHORT, nullptr);
        }
        else
        {
            for (std::size_t i = 0; i < count; ++i) mPacked[i] = StepAndPack(sprites[i]);
            Stream(mPacked.data(), count);
            glDrawArraysInstanced(GL_TRIANGLE_FAN, 0, 4, GLsizei(count));
        }
    }

    Tuning mTuning;
    std::vector<Sprite> mSprites;
    std::vector<Packed> mPacked;
    std::size_t mBatchSize = 0;
};

}  // namespace bench
