// Floor's transforms, and the loops that move them.
#pragma once

#include "Scenes/Scene.h"

#include <vector>

namespace bench
{

/// A transform, laid out as the vertex shader reads it.
struct Instance
{
    Vec3 position;
    float scale;
    Quat rotation;
};

inline Quat operator*(Quat a, Quat b)
{
    const Vec3 u{a.x, a.y, a.z}, v{b.x, b.y, b.z};
    const Vec3 axis = v * a.w + u * b.w + Cross(u, v);
    return {axis.x, axis.y, axis.z, a.w * b.w - Dot(u, v)};
}

inline Vec3 Rotate(Quat q, Vec3 v)
{
    const Vec3 u{q.x, q.y, q.z};
    return v + Cross(u, Cross(u, v) + v * q.w) * 2;
}

inline Vec3 ToLocalSpace(const Instance& instance, Vec3 point)
{
    const Quat& q = instance.rotation;
    return Rotate({q.x, q.y, q.z, -q.w}, point - instance.position) * (1 / instance.scale);
}

/// Places each link of the tree scene's chains. A depth at a time, so that no link waits for the one just made.
inline void UpdateChains(const std::vector<Instance>& locals, std::vector<Instance>& worlds)
{
    for (std::size_t depth = 1; depth < kChainDepth; ++depth)
        for (std::size_t i = depth; i < worlds.size(); i += kChainDepth)
        {
            const Instance &parent = worlds[i - 1], &local = locals[i];
            worlds[i] = {parent.position + Rotate(parent.rotation, local.position) * parent.scale,
                         parent.scale * local.scale, parent.rotation * local.rotation};
        }
}

/// Everything that spins, in parallel arrays for a branch-free loop that the compiler vectorises.
class Spinners
{
public:
    void Add(const Object& object)
    {
        for (std::vector<float>* array : {&mTurns, &mSpeed, &mSinTilt, &mCosTilt}) array->emplace_back();
        Set(mTurns.size() - 1, object);
    }

    void Set(std::size_t i, const Object& object)
    {
        mTurns[i] = object.yaw / (2 * kPi);
        mSpeed[i] = object.spin / (2 * kPi);
        mSinTilt[i] = std::sin(object.tilt / 2);
        mCosTilt[i] = std::cos(object.tilt / 2);
    }

    /// Writes the rotation of every Stride-th instance.
    template <std::size_t Stride>
    void Update(float time, Instance* __restrict instances) const
    {
        for (std::size_t i = 0, count = mTurns.size(); i < count; ++i)
        {
            // Half the yaw, within a quarter turn of zero, where short Taylor series are accurate. The turns are
            // never negative, so a cast rounds them, and unlike lround it vectorises.
            const float turns = mTurns[i] + mSpeed[i] * time, rounded = turns + 0.5f;
            const float a = (turns - float(int(rounded))) * kPi, a2 = a * a;
            const float s = a * (1 + a2 * (-1.0f / 6 + a2 * (1.0f / 120 + a2 * (-1.0f / 5040 + a2 * (1.0f / 362880)))));
            const float c = 1 + a2 * (-0.5f + a2 * (1.0f / 24 + a2 * (-1.0f / 720 + a2 * (1.0f / 40320))));
            instances[i * Stride].rotation = {c * mSinTilt[i], s * mCosTilt[i], -s * mSinTilt[i], c * mCosTilt[i]};
        }
    }

private:
    std::vector<float> mTurns, mSpeed, mSinTilt, mCosTilt;
};

}  // namespace bench
