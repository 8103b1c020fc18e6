// The exact definition of the crowd benchmark: a generated humanoid with a game character's skeleton, its walk, and
// where each of the walkers stands. In the scene `crowd` all are in view; in `crowd-behind` the camera faces away.
#pragma once

#include "Harness.h"

#include <array>

namespace bench
{

inline const std::vector<StandardScene> kCrowdScenes = {{"crowd", Kind::Dice, 1000},
                                                        {"crowd-behind", Kind::Dice, 1000}};

/// At rest no joint is turned, so its inverse bind matrix only moves by -origin.
struct Joint
{
    int parent;  ///< An earlier joint, or -1.
    Vec3 offset, origin;
    std::vector<Quat> keys;
};

struct Influence
{
    std::array<std::uint16_t, 4> joints;
    std::array<float, 4> weights;
};

/// 52 joints, as many as a Mixamo character's, each with a tube of skin that it shares with its neighbours.
class Walker
{
public:
    static constexpr int kKeysPerSecond = 30;  ///< The clip lasts one second.

    Walker()
    {
        const int hips = AddChain(-1, {0, 0.95f, 0}, {0, 0.12f, 0}, 1, 0.15f, 0.05f, 0);
        const int chest = AddChain(hips, {0, 0.12f, 0}, {0, 0.13f, 0}, 3, 0.15f, 0.06f, 0);
        AddChain(chest, {0, 0.13f, 0}, {0, 0.17f, 0}, 2, 0.09f, 0.1f, 1);
        for (const float side : {-1.0f, 1.0f})
        {
            const float phase = side * kPi / 2;
            AddChain(hips, {side * 0.09f, 0, 0}, {0, -0.235f, 0}, 4, 0.07f, 0.3f, phase);
            const int hand =
                AddChain(chest, {side * 0.15f, 0.1f, 0}, {side * 0.05f, -0.14f, 0}, 4, 0.05f, 0.25f, -phase);
            for (const float across : {-0.04f, -0.02f, 0.0f, 0.02f, 0.04f})
                AddChain(hand, {side * 0.05f, -0.14f, across}, {0, -0.03f, 0}, 3, 0.01f, 0.3f, 0);
        }
        for (int key = 0; key <= kKeysPerSecond; ++key)
            hipKeys.push_back(joints[0].offset + Vec3{0, 0.03f * std::sin(2 * GetKeyAngle(key)), 0});
    }

    std::vector<Joint> joints;
    std::vector<Vec3> hipKeys;  ///< Joint 0's position.
    Mesh mesh;
    std::vector<Influence> influences;  ///< One for each vertex.

private:
    static float GetKeyAngle(int key) { return 2 * kPi * float(key) / kKeysPerSecond; }

    /// Joints that swing about X by up to `swing` radians. Returns the last.
    int AddChain(int parent, Vec3 offset, Vec3 bone, int count, float radius, float swing, float phase)
    {
        for (int link = 0; link < count; ++link, offset = bone)
        {
            Joint joint{parent, offset, parent < 0 ? offset : joints[std::size_t(parent)].origin + offset, {}};
            for (int key = 0; key <= kKeysPerSecond; ++key)
            {
                const float half = swing * std::sin(GetKeyAngle(key) + phase - 0.6f * float(link)) / 2;
                joint.keys.push_back({std::sin(half), 0, 0, std::cos(half)});
            }
            joints.push_back(joint);
            const int self = int(joints.size()) - 1;
            AddTube(bone, radius, parent < 0 ? self : parent, self, link + 1 < count ? self + 1 : self);
            parent = self;
        }
        return parent;
    }

    void AddTube(Vec3 bone, float radius, int before, int self, int after)
    {
        const int sides = radius > 0.02f ? 14 : 6, rings = radius > 0.02f ? 8 : 4;
        const Vec3 across = Normalize(Cross(bone, {0, 0, 1}));
        const auto first = int(mesh.vertices.size());
        for (int ring = 0; ring < rings; ++ring)
            for (int side = 0; side < sides; ++side)
            {
                const float along = float(ring) / float(rings - 1), angle = 2 * kPi * float(side) / float(sides);
                const Vec3 normal = across * std::cos(angle) + Vec3{0, 0, 1} * std::sin(angle);
                const float bulge = 0.8f + 0.2f * std::sin(kPi * along);
                mesh.vertices.push_back(
                    {joints.back().origin + bone * along + normal * (radius * bulge), normal, 0, 0});

                const float back = before == self ? 0 : (1 - along) * (1 - along) / 2;
                const float on = after == self ? 0 : along * along / 2;
                influences.push_back({{std::uint16_t(self), std::uint16_t(before), std::uint16_t(after), 0},
                                      {1 - back - on, back, on, 0}});
                if (ring == 0) continue;
                const int a = first + ring * sides + side, b = first + ring * sides + (side + 1) % sides;
                for (const int corner : {a, b, a - sides, b, b - sides, a - sides})
                    mesh.indices.push_back(std::uint16_t(corner));
            }
    }
};

class Crowd
{
public:
    explicit Crowd(const Harness& harness)
        : count(harness.GetScene().count), mSeed(harness.GetScene().seed), mIsInView(harness.GetSceneName() == "crowd")
    {
    }

    Vec3 GetPosition(int id) const
    {
        const int columns = GetColumns(), row = id / columns;
        return Vec3{float(id % columns) - float(columns - 1) / 2, 0, float(row)} * kSpacing;
    }

    /// Seconds into the clip at frame 0. Steps of the golden ratio keep any two walkers apart.
    float GetStartTime(int id) const { return float(std::fmod((double(id) + mSeed) * 0.6180339887, 1)); }
    float GetTime(int id, int frame) const { return std::fmod(GetStartTime(id) + float(frame) * kDeltaTime, 1.0f); }

    Camera GetCamera() const
    {
        const float side = float(GetColumns()) * kSpacing + 3;
        const Vec3 eye = Vec3{0, 0.35f, -0.45f} * side;
        return {eye, eye + Vec3{0, -0.5f, mIsInView ? 1.0f : -1.0f}};
    }

    int count;

private:
    static constexpr float kSpacing = 1.2f;

    int GetColumns() const { return int(std::ceil(std::sqrt(count))); }

    int mSeed;
    bool mIsInView;
};

}  // namespace bench
