// Floor's frustum culling for the city, whose props are stored cell by cell.
#pragma once

#include "CountingSort.h"
#include "Gl.h"
#include "Instances.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <array>

namespace bench
{

class CityGrid
{
public:
    /// Sorts `order` by cell. The instances must then be stored in that order.
    void Build(float citySide, const std::vector<Object>& objects, const std::vector<Mesh>& meshes, Indices& order)
    {
        mHalfSide = citySide / 2;
        mColumns = int(citySide / kCellSize) + 1;
        const auto cellOf = [&](std::uint32_t i) {
            return GetColumn(objects[i].position.z) * mColumns + GetColumn(objects[i].position.x);
        };
        mStarts = CountingSort().Sort(order, std::size_t(mColumns) * std::size_t(mColumns), cellOf);
        mStarts.insert(mStarts.begin(), 0);
        for (const std::uint32_t i : order)
            mRadii.push_back(meshes[std::size_t(objects[i].mesh)].radius * objects[i].scale);
    }

    void Cull(const glm::mat4& clipFromWorld, Vec3 eye, const std::vector<Instance>& instances, Indices& visible) const
    {
        Planes planes;
        const glm::mat4 rows = glm::transpose(clipFromWorld);
        int side = 0;
        for (glm::vec4& plane : planes)
        {
            plane = rows[3] + rows[side / 2] * (side % 2 ? -1.0f : 1.0f);
            plane /= glm::length(glm::vec3(plane));
            ++side;
        }

        visible.clear();
        constexpr float kRange = kFar * 1.6f;  // to the frustum's far corners
        for (int z = GetColumn(eye.z - kRange); z <= GetColumn(eye.z + kRange); ++z)
            for (int x = GetColumn(eye.x - kRange); x <= GetColumn(eye.x + kRange); ++x)
                CullCell(x, z, planes, instances, visible);
    }

private:
    using Planes = std::array<glm::vec4, 6>;

    static constexpr float kCellSize = 24;
    static constexpr float kReach = 3.5f;  // from a cell's square to the farthest point of a prop in it

    static float GetDistance(const glm::vec4& plane, Vec3 p)
    {
        return plane.x * p.x + plane.y * p.y + plane.z * p.z + plane.w;
    }

    int GetColumn(float v) const { return std::clamp(int((v + mHalfSide) / kCellSize), 0, mColumns - 1); }

    /// Props are tested only against the planes that cut their cell.
    void CullCell(int x, int z, const Planes& planes, const std::vector<Instance>& instances, Indices& visible) const
    {
        const Vec3 center{(float(x) + 0.5f) * kCellSize - mHalfSide, 1.3f, (float(z) + 0.5f) * kCellSize - mHalfSide};
        Planes cutting;
        std::size_t cuts = 0;
        for (const glm::vec4& plane : planes)
        {
            const float distance = GetDistance(plane, center);
            const float extent = (std::abs(plane.x) + std::abs(plane.z)) * kCellSize / 2 + kReach;
            if (distance < -extent) return;
            if (distance < extent) cutting[cuts++] = plane;
        }
        const std::uint32_t* cell = mStarts.data() + z * mColumns + x;
        for (std::uint32_t i = cell[0], end = cell[1]; i < end; ++i)
        {
            bool inside = true;
            for (std::size_t p = 0; p < cuts; ++p)
                inside &= GetDistance(cutting[p], instances[i].position) > -mRadii[i];
            if (inside) visible.push_back(std::uint32_t(i));
        }
    }

    int mColumns = 1;
    float mHalfSide = 0;
    Indices mStarts;
    std::vector<float> mRadii;
};

}  // namespace bench
