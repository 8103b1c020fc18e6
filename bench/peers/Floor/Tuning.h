// The techniques that floor can use. The defaults are the fastest measured; for experiments, the environment
// overrides them: FLOOR_TUNING="merge=0 sort=1".
#pragma once

#include "Gl.h"
#include "Scenes/Scene.h"

#include <cstdlib>
#include <cstring>
#include <utility>

namespace bench
{

struct Tuning
{
    int merge = 0;   ///< 1: transform on the CPU into one buffer. 0: instancing.
    int facing = 0;  ///< Drop back faces on the CPU (not with instancing).
    int sort = 0;    ///< 1: front to back. 0: creation order. -1: back to front.
    int flush = 0;   ///< glFlush after this many triangles, so that a software rasteriser starts early. 0: never.
    int pixel = 1;   ///< 0: per-vertex lighting, which is outside the contract.
    int filter = 2;  ///< 2: trilinear. Outside the contract: 1 nearest mipmap, 0 no mipmaps, -1 nearest texel.
};

inline Tuning ChooseTuning(Kind kind)
{
    Tuning tuning;
    const bool software = std::strstr(reinterpret_cast<const char*>(glGetString(GL_RENDERER)), "llvmpipe");
    if (software && kind != Kind::Sprites && kind != Kind::Soup)
        tuning = {1, 1, 1, kind == Kind::Statues ? 100'000 : 16'384};

    if (const char* text = std::getenv("FLOOR_TUNING"))
    {
        const std::pair<const char*, int*> keys[] = {{"merge=", &tuning.merge}, {"facing=", &tuning.facing},
                                                     {"sort=", &tuning.sort},   {"flush=", &tuning.flush},
                                                     {"pixel=", &tuning.pixel}, {"filter=", &tuning.filter}};
        for (const auto& [key, value] : keys)
            if (const char* found = std::strstr(text, key)) *value = std::atoi(found + std::strlen(key));
    }
    if (kind == Kind::Statues || kind == Kind::Soup) tuning.merge = 0;  // merging needs meshes made of quads
    return tuning;
}

}  // namespace bench
