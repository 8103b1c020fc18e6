// The exact definition of the seven benchmark scenes, as functions of a count and a seed. A small value.
//
//     const Scene scene{Kind::Dice, 10'000, 1};
//     for (int i = 0; i < scene.GetObjectCount(); ++i) Spawn(scene.MakeObject(i));
//
// An object depends on its number alone, so programs may make them in any order.
#pragma once

#include "Shapes.h"
#include "Textures.h"
#include "Types.h"

#include <algorithm>
#include <numeric>

namespace bench
{

enum class Kind
{
    Dice,
    City,
    Sprites,
    Churn,
    Tree,
    Statues,
    Soup
};

/// The number of dice in each chain of the tree scene.
constexpr int kChainDepth = 10;

class Scene
{
public:
    Kind kind;
    int count;
    int seed;

    /// What Object::mesh indexes.
    std::vector<Mesh> MakeMeshes() const
    {
        std::vector<Mesh> meshes;
        switch (kind)
        {
        case Kind::Sprites: break;
        case Kind::City:
            for (int i = 0; i < 16; ++i) meshes.push_back(MakeProp(i));
            break;
        case Kind::Statues: meshes.push_back(MakeStatue()); break;
        case Kind::Soup: meshes.push_back(MakeSoup(count, [this](auto... args) { return Random(args...); })); break;
        default: meshes.push_back(MakeDie());
        }
        for (Mesh& mesh : meshes)
            for (const Vertex& vertex : mesh.vertices)
                mesh.radius = std::max(mesh.radius, std::sqrt(Dot(vertex.position, vertex.position)));
        return meshes;
    }

    /// What Object::texture and Sprite::texture index.
    std::vector<Texture> MakeTextures() const
    {
        if (kind == Kind::Statues || kind == Kind::Soup) return {MakeChecker(1)};
        if (kind != Kind::City && kind != Kind::Sprites) return {MakePips()};
        std::vector<Texture> textures(8);
        int color = 0;
        for (Texture& texture : textures) texture = kind == Kind::City ? MakeChecker(color++) : MakeDisc(color++);
        return textures;
    }

    /// The number of 3D objects. The sprites scene has none, and `count` sprites.
    int GetObjectCount() const
    {
        return kind == Kind::Tree ? count * kChainDepth : kind == Kind::Soup ? 1 : kind == Kind::Sprites ? 0 : count;
    }

    Object MakeObject(int id) const
    {
        Object object{{}, 1, Random(id, 3, -1, 1), Random(id, 4, 0, 2 * kPi), Random(id, 5, 0.5f, 2)};
        switch (kind)
        {
        case Kind::City:
            object.scale = Random(id, 2, 0.8f, 1.8f);
            object.tilt = object.spin = 0;
            object.position = {Random(id, 0, -0.5f, 0.5f) * GetCitySide(), object.scale,
                               Random(id, 1, -0.5f, 0.5f) * GetCitySide()};
            object.mesh = int(Hash(id, 6) % 16);
            object.texture = int(Hash(id, 7) % 8);
            break;
        case Kind::Tree:
            if (id % kChainDepth) return {{1.3f, 0, 0}, 1, 0.2f, 0.35f, 0, 0, 0, id - 1};
            object.position = PlaceInView(id, Random(id, 2, 60, 100), 0.88f);
            object.scale = 70 / std::sqrt(float(GetObjectCount()));
            break;
        case Kind::Statues: {
            // Evenly spread in depth, and created in no depth order.
            const std::uint64_t rank = std::uint64_t(id) * 1'000'003 * 157 % std::uint64_t(count);
            object.position = PlaceInView(id, 6 + 144 * (float(rank) + 0.5f) / float(count), 0.8f);
            object.scale = 1.5f;
            break;
        }
        case Kind::Soup: return {{0, 0, 22}, 1, 0.3f, 0, 0.5f};
        default:
            object.position = PlaceInView(id, Random(id, 2, 60, 100), 0.95f);
            object.scale = 70 / std::sqrt(float(count));
        }
        return object;
    }

    Sprite MakeSprite(int id) const
    {
        return {Hash(id, 0) % Sprite::kSpanX, Hash(id, 1) % Sprite::kSpanY,
                (Hash(id, 2) % 1024 + Sprite::kSpanX - 512) % Sprite::kSpanX,
                (Hash(id, 3) % 1024 + Sprite::kSpanY - 512) % Sprite::kSpanY, id % 8};
    }

    std::vector<Sprite> MakeSprites() const
    {
        std::vector<Sprite> sprites(static_cast<std::size_t>(count));
        int id = 0;
        for (Sprite& sprite : sprites) sprite = MakeSprite(id++);
        return sprites;
    }

    float GetCitySide() const { return 4 * std::sqrt(float(count)); }

    Camera GetCamera(int frame) const
    {
        if (kind != Kind::City) return {{0, 0, 0}, {0, 0, 1}};
        const float angle = float(frame) * kDeltaTime * 0.15f, radius = 0.18f * GetCitySide();
        const Vec3 eye{radius * std::cos(angle), 14, radius * std::sin(angle)};
        return {eye, eye + Vec3{-std::sin(angle), -0.25f, std::cos(angle)} * 10};
    }

    /// Call at the start of each frame. In the churn scene, replace(slot, object) runs for count / 20 distinct
    /// slots: destroy what is in the slot and create the new object. Slot i, a size_t, starts as MakeObject(i).
    template <class Replace>
    void Churn(int frame, Replace replace) const
    {
        if (kind != Kind::Churn) return;
        const auto slots = std::uint32_t(count);
        const std::uint32_t batch = slots / 20;
        std::uint32_t slot = Hash(frame, 8) % slots, stride = Hash(frame, 9) % slots;
        while (std::gcd(stride, slots) != 1) ++stride;
        for (std::uint32_t k = 0; k < batch; ++k, slot = (slot + stride) % slots)
            replace(std::size_t(slot), MakeObject(int(slots + std::uint32_t(frame) * batch + k)));
    }

private:
    /// Each field of each object has its own random bits.
    std::uint32_t Hash(int id, unsigned field) const
    {
        std::uint64_t bits = std::uint64_t(std::uint32_t(id)) << 8 | field;
        bits += std::uint64_t(seed) * 0x10000000001u * 257;
        for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15u + 1;
        return std::uint32_t(bits >> 32);
    }

    float Random(int id, unsigned field, float low, float high) const
    {
        return low + (high - low) * float(Hash(id, field) >> 8) / (1 << 24);
    }

    /// A random point at depth z, within that fraction of the view.
    Vec3 PlaceInView(int id, float z, float fraction) const
    {
        const float halfHeight = z * kTanHalfFovY * fraction;
        return {Random(id, 0, -halfHeight, halfHeight) * kAspect, Random(id, 1, -halfHeight, halfHeight), z};
    }
};

}  // namespace bench
