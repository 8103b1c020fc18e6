// What the GPU keeps of a scene's meshes from frame to frame. The MeshPass owns it, and all that draw meshes share it.
#pragma once

#include <koro/Commons/Render/BatchBinder.h>
#include <koro/Commons/Render/MovingStyles.h>
#include <koro/Commons/Render/RestingInstances.h>

namespace koro
{

struct MeshStock
{
    explicit MeshStock(const GlInfo& gl) : binder(gl), batches(gl), resting(gl) {}

    BatchBinder binder;
    BatchTable batches;
    RestingInstances resting;
    MovingStyles moving;
};

}  // namespace koro
