// The plain data that the benchmark scenes are made of. It depends on no engine, Koro included, and is C++17
// because Irrlicht 1.8's headers do not compile as C++20.
//
// Space is left-handed: +X right, +Y up, +Z forward. Front faces are clockwise on screen, so Cross(b - a, c - a)
// points outwards. A right-handed engine passes every vector, quaternion and mesh through Mirror().
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace bench
{

struct Vec3
{
    float x, y, z;
};

/// Rotates v as q v q*.
struct Quat
{
    float x, y, z, w;
};

constexpr float kPi = 3.14159265f;
constexpr float kDeltaTime = 1.0f / 60;  ///< Frame f shows the time f * kDeltaTime.

constexpr int kWidth = 1280;
constexpr int kHeight = 720;
constexpr std::uint8_t kClearColor[3] = {16, 16, 64};
constexpr int kSpriteSize = 16;

constexpr float kAspect = float(kWidth) / kHeight;
constexpr float kFovY = kPi / 3;
constexpr float kTanHalfFovY = 0.57735027f;
constexpr float kNear = 1;
constexpr float kFar = 280;

// colour = texel * (ambient + diffuse * max(N.L, 0)) + specular * max(N.H, 0)^shininess
constexpr Vec3 kToLight{-0.48f, 0.64f, -0.6f};
constexpr float kAmbient = 0.3f;
constexpr float kDiffuse = 0.7f;
constexpr float kSpecular = 0.1f;
constexpr float kShininess = 32;

inline Vec3 operator+(Vec3 a, Vec3 b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vec3 operator-(Vec3 a, Vec3 b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vec3 operator*(Vec3 a, float s)
{
    return {a.x * s, a.y * s, a.z * s};
}

inline float Dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vec3 Cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vec3 Normalize(Vec3 a)
{
    return a * (1 / std::sqrt(Dot(a, a)));
}

struct Vertex
{
    Vec3 position, normal;
    float u, v;
};

struct Mesh
{
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;
    float radius = 0;  ///< Of the bounding sphere around the origin.
};

/// Square, with straight alpha. Row 0 is at v = 0.
struct Texture
{
    int size;
    std::vector<std::uint8_t> rgba;
};

/// Up is +Y.
struct Camera
{
    Vec3 eye, target;
};

/// world = parent * translate(position) * rotateY(yaw) * rotateX(tilt) * scale, on column vectors.
/// Positive yaw turns +Z towards +X; positive tilt turns +Y towards +Z.
struct Object
{
    Vec3 position;
    float scale;
    float tilt, yaw;  ///< Radians.
    float spin;       ///< Radians of yaw a second. An object with none needs no update.
    int mesh = 0, texture = 0;
    int parent = -1;  ///< A parent always comes before its children.

    float GetYaw(int frame) const { return yaw + spin * (float(frame) * kDeltaTime); }

    Quat GetRotation(int frame) const
    {
        const float halfYaw = GetYaw(frame) / 2;
        const float sinYaw = std::sin(halfYaw), cosYaw = std::cos(halfYaw);
        const float sinTilt = std::sin(tilt / 2), cosTilt = std::cos(tilt / 2);
        return {cosYaw * sinTilt, sinYaw * cosTilt, -sinYaw * sinTilt, cosYaw * cosTilt};
    }
};

/// Moves in steps of 1/256 pixel and wraps around, so that every program lands on the same whole pixel.
struct Sprite
{
    static constexpr std::uint32_t kSpanX = (kWidth - kSpriteSize) * 256;
    static constexpr std::uint32_t kSpanY = (kHeight - kSpriteSize) * 256;

    std::uint32_t x, y, dx, dy;
    int texture;

    /// Call once a frame, before drawing.
    void Step()
    {
        x += dx;
        x -= x >= kSpanX ? kSpanX : 0;
        y += dy;
        y -= y >= kSpanY ? kSpanY : 0;
    }

    /// The top left corner, in pixels from the window's top left.
    int GetLeft() const { return int(x >> 8); }
    int GetTop() const { return int(y >> 8); }
};

/// The same picture in a right-handed (-Z forward) engine with counter-clockwise front faces.
inline Vec3 Mirror(Vec3 v)
{
    return {v.x, v.y, -v.z};
}

inline Quat Mirror(Quat q)
{
    return {-q.x, -q.y, q.z, q.w};
}

inline Mesh Mirror(Mesh mesh)
{
    for (Vertex& vertex : mesh.vertices)
    {
        vertex.position = Mirror(vertex.position);
        vertex.normal = Mirror(vertex.normal);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
    return mesh;
}

}  // namespace bench
