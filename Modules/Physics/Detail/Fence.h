// Planes that part one convex piece from triangles of one mesh. The search for a gap is dear, but the plane that it
// finds for one triangle also rules out most of the triangles round that one, at three dot products each.
#pragma once

#include <koro/Modules/Physics/Detail/Convex.h>

#include <array>

namespace koro::bodies
{

class Fence
{
public:
    /// Rules out all that lies lower than `height` along `normal`. `triangle` is any of the mesh's.
    void Add(const Convex& triangle, const Double3& normal, double height)
    {
        mCount = Min(mCount + 1, mPlanes.size());
        mPlanes[mCount - 1] = {triangle.TurnBack(normal), height - triangle.origin.Dot(normal)};
        MoveToFront(mCount - 1);
    }

    bool RulesOut(const Convex& triangle)
    {
        for (std::size_t i = 0; i < mCount; ++i)
        {
            const auto measure = [&](std::size_t corner) { return mPlanes[i].normal.Dot(triangle.points[corner]); };
            if (!(Max(Max(measure(0), measure(1)), measure(2)) < mPlanes[i].height)) continue;
            MoveToFront(i);
            return true;
        }
        return false;
    }

private:
    /// In the mesh's own space.
    struct Plane
    {
        Double3 normal;
        double height = 0;
    };

    /// Triangles come in the order of their tree, so the next is likely to lie behind the same plane.
    void MoveToFront(std::size_t index)
    {
        for (; index > 0; --index) std::swap(mPlanes[index], mPlanes[index - 1]);
    }

    std::array<Plane, 8> mPlanes;
    std::size_t mCount = 0;
};

}  // namespace koro::bodies
