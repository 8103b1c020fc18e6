// Boxes filed so that a moving ball finds the few in its way. It is quick to build, because the boxes of moving
// targets are filed afresh every step, and each node has eight children, which one pass of vector arithmetic tests.
#pragma once

#include <koro/Commons/Math/Box.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace koro
{

/// A ball that goes from `from` at time 0 to `from + move` at time 1.
struct BallPath
{
    Vector3 from;
    Vector3 move;
    float radius = 0;

    Vector3 GetPoint(float time) const { return from + move * time; }
};

class BoxTree
{
public:
    struct Item
    {
        Box box;
        std::uint32_t index;
    };

    /// Puts items that lie together next to each other. It is ten times the work of building.
    static void Sort(std::span<Item> items);
    /// Any order is right, but walks are short only for one that is nearly sorted.
    void Build(std::span<const Item> items);

    /// Calls `visit(index)` for each item that the ball may touch, in no useful order. Returns how many nodes it
    /// tested.
    template <class Visit>
    std::size_t Walk(const BallPath& path, Visit visit) const;

private:
    static constexpr std::uint32_t kWidth = 8;
    static constexpr std::size_t kMaxDepth = 11;  // 8^11 is more than a uint32_t counts

    using Lanes = std::array<float, kWidth>;

    struct Node
    {
        std::array<Lanes, 3> center;
        std::array<Lanes, 3> half;  // negative where there is no child
        /// Nodes, or for the first mLeafCount nodes, the items' indices.
        std::array<std::uint32_t, kWidth> children;
    };

    Item AddNode(std::span<const Item> children);

    std::vector<Node> mNodes;  // a level at a time, from the leaves to the root
    std::size_t mLeafCount = 0;
    std::vector<Item> mParents;
};

template <class Visit>
std::size_t BoxTree::Walk(const BallPath& path, Visit visit) const
{
    if (mNodes.empty()) return 0;
    // Finite, because zero times infinity would give a NaN.
    const auto invert = [](float move) { return 1 / (std::abs(move) < 1e-18f ? 1e-18f : move); };
    const Vector3 slowness{invert(path.move.x), invert(path.move.y), invert(path.move.z)}, pace = Abs(slowness);

    std::array<std::uint32_t, kMaxDepth * kWidth> stack;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    stack[0] = static_cast<std::uint32_t>(mNodes.size() - 1);
    std::size_t tested = 0;
    for (std::size_t size = 1; size > 0; ++tested)
    {
        const std::uint32_t index = stack[--size];
        const Node& node = mNodes[index];
        static constexpr std::array<std::uint32_t, kWidth> kBits{1, 2, 4, 8, 16, 32, 64, 128};
        std::uint32_t touched = 0;
#ifdef __GNUC__
#pragma GCC unroll 1  // unrolled, it would not be vectorised
#endif
        for (std::uint32_t i = 0; i < kWidth; ++i)
        {
            // On each axis, when the ball passes the box's middle, and how long before and after that it is within it.
            const Vector3 middle =
                (Vector3{node.center[0][i], node.center[1][i], node.center[2][i]} - path.from) * slowness;
            const Vector3 half{node.half[0][i], node.half[1][i], node.half[2][i]};
            const Vector3 within = (half + Vector3::One() * path.radius) * pace;
            const Vector3 enter = middle - within, leave = middle + within;
            const bool touches =
                Max(Max(enter.x, enter.y), Max(enter.z, 0.0f)) <= Min(Min(leave.x, leave.y), Min(leave.z, 1.0f));
            touched |= kBits[i] & (0 - static_cast<std::uint32_t>(touches));
        }
        for (; touched != 0; touched &= touched - 1)
        {
            const std::uint32_t child = node.children[static_cast<std::size_t>(std::countr_zero(touched))];
            if (index < mLeafCount)
                visit(child);
            else
                stack[size++] = child;
        }
    }
    return tested;
}

}  // namespace koro
