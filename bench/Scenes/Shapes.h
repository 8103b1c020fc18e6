// The meshes of the benchmark scenes. Programs get them from Scene::MakeMeshes.
#pragma once

#include "Types.h"

namespace bench
{

/// Adds a flat quad as four vertices and the indices 0 1 2, 0 2 3.
inline void AddQuad(Mesh& mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d, float u0, float v0, float u1, float v1)
{
    const Vec3 normal = Normalize(Cross(c - a, d - b));
    for (const unsigned corner : {0u, 1u, 2u, 0u, 2u, 3u})
        mesh.indices.push_back(std::uint16_t(mesh.vertices.size() + corner));
    mesh.vertices.insert(mesh.vertices.end(),
                         {{a, normal, u0, v0}, {b, normal, u1, v0}, {c, normal, u1, v1}, {d, normal, u0, v1}});
}

/// A unit cube whose faces take the first six tiles of a 4 x 4 texture.
inline Mesh MakeDie()
{
    Mesh mesh;
    const Vec3 normals[6] = {{0, 0, -1}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {0, 0, 1}};
    for (int face = 0; face < 6; ++face)
    {
        const Vec3 center = normals[face] * 0.5f;
        const Vec3 up = center.y == 0 ? Vec3{0, 0.5f, 0} : Vec3{0, 0, 0.5f};
        const Vec3 right = Cross(normals[face], up);
        const int column = face % 4, row = face / 4;
        const float u = float(column) * 0.25f, v = float(row) * 0.25f;
        AddQuad(mesh, center - right + up, center + right + up, center + right - up, center - right - up, u, v,
                u + 0.25f, v + 0.25f);
    }
    return mesh;
}

/// One of 16 capped towers, of 10 to 88 triangles.
inline Mesh MakeProp(int index)
{
    const int sides = 4 + index % 4 * 2, rings = 1 + index / 4;
    const auto at = [&](int side, int ring) {
        const float radius = 0.55f + 0.2f * std::sin(float(ring) * 2.1f + float(index));
        const float angle = 2 * kPi * float(side) / float(sides);
        const float height = (2.0f * float(ring) / float(rings) - 1) * (0.7f + 0.15f * float(rings));
        return Vec3{radius * std::cos(angle), height, radius * std::sin(angle)};
    };
    const auto u = [&](int side) { return float(side) / float(sides); };
    const auto v = [&](int ring) { return 1 - float(ring) / float(rings); };

    Mesh mesh;
    for (int ring = 0; ring < rings; ++ring)
        for (int side = 0; side < sides; ++side)
            AddQuad(mesh, at(side, ring + 1), at(side + 1, ring + 1), at(side + 1, ring), at(side, ring), u(side),
                    v(ring + 1), u(side + 1), v(ring));
    for (int side = 1; side + 2 < sides; side += 2)
        AddQuad(mesh, at(0, rings), at(side + 2, rings), at(side + 1, rings), at(side, rings), 0, 0, 0.25f, 0.25f);
    return mesh;
}

/// A lobed, twisted ring of 200 x 50 quads, closed and smooth.
inline Mesh MakeStatue()
{
    constexpr int kAround = 200, kAcross = 50;
    constexpr float kStep = 1e-3f;  // of the central differences that give the normal
    const auto at = [](float u, float v) {
        const float a = 2 * kPi * u, b = 2 * kPi * v;
        const float tube = 0.33f + 0.06f * std::sin(5 * a + 2 * b);
        return Vec3{(0.7f + tube * std::cos(b)) * std::cos(a), (0.9f + tube * std::cos(b)) * std::sin(a),
                    tube * std::sin(b)};
    };

    Mesh mesh;
    for (int i = 0; i <= kAround; ++i)
        for (int j = 0; j <= kAcross; ++j)
        {
            const float u = float(i) / kAround, v = float(j) / kAcross;
            const Vec3 alongU = at(u + kStep, v) - at(u - kStep, v), alongV = at(u, v + kStep) - at(u, v - kStep);
            mesh.vertices.push_back({at(u, v), Normalize(Cross(alongU, alongV)), u, v});
            if (i == kAround || j == kAcross) continue;
            for (const int corner : {0, kAcross + 1, kAcross + 2, 0, kAcross + 2, 1})
                mesh.indices.push_back(std::uint16_t(i * (kAcross + 1) + j + corner));
        }
    return mesh;
}

/// Small separate triangles in a cube. random(triangle, field, low, high) gives the coordinates.
template <class Random>
Mesh MakeSoup(int triangles, Random random)
{
    Mesh mesh;
    for (int triangle = 0; triangle < triangles; ++triangle)
    {
        const auto point = [&](unsigned field, float extent) {
            return Vec3{random(triangle, field, -extent, extent), random(triangle, field + 1, -extent, extent),
                        random(triangle, field + 2, -extent, extent)};
        };
        const Vec3 center = point(10, 7);
        const Vec3 a = center + point(13, 0.5f), b = center + point(16, 0.5f), c = center + point(19, 0.5f);
        const Vec3 normal = Normalize(Cross(b - a, c - a));
        mesh.vertices.insert(mesh.vertices.end(), {{a, normal, 0, 0}, {b, normal, 0.25f, 0}, {c, normal, 0, 0.25f}});
        for (int corner = 0; corner < 3; ++corner) mesh.indices.push_back(std::uint16_t(triangle * 3 + corner));
    }
    return mesh;
}

}  // namespace bench
