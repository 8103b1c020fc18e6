#include <koro/Modules/Projectiles/Detail/BoxTree.h>

#include <algorithm>

namespace koro
{

void BoxTree::Build(std::span<const Item> items)
{
    mNodes.clear();
    mLeafCount = (items.size() + kWidth - 1) / kWidth;
    mParents.resize(mLeafCount);
    while (items.size() > (mNodes.empty() ? 0 : 1))
    {
        std::size_t count = 0;
        for (std::size_t i = 0; i < items.size(); i += kWidth)
            mParents[count++] = AddNode(items.subspan(i, Min<std::size_t>(kWidth, items.size() - i)));
        items = std::span(mParents).first(count);
    }
}

/// Halves along the longest side, at a power of two, so that each run of 8, 64 or 512 items lies close together.
void BoxTree::Sort(std::span<Item> items)
{
    if (items.size() <= kWidth) return;
    const std::size_t run = std::bit_ceil(items.size()) / 2;

    Box corners;
    for (const Item& item : items) corners.Include(item.box.lower + item.box.upper);
    const Vector3 size = corners.GetSize();
    const auto axis = size.x >= Max(size.y, size.z) ? &Vector3::x : size.y >= size.z ? &Vector3::y : &Vector3::z;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(run), {},
                             [axis](const Item& item) { return item.box.lower.*axis + item.box.upper.*axis; });
    Sort(items.first(run));
    Sort(items.subspan(run));
}

BoxTree::Item BoxTree::AddNode(std::span<const Item> children)
{
    Item parent{{}, static_cast<std::uint32_t>(mNodes.size())};
    Node& node = mNodes.emplace_back();
    node.half[0].fill(-kInfinity);
    for (std::size_t i = 0; i < children.size(); ++i)
    {
        const Box& box = children[i].box;
        const Vector3 center = box.GetCenter(), exact = box.GetSize() / 2;
        const Vector3 half = exact + (Abs(center) + exact) * 1e-5f;  // more than a walk's rounding
        for (std::size_t axis = 0; axis < 3; ++axis)
        {
            node.center[axis][i] = center[axis];
            node.half[axis][i] = half[axis];
        }
        node.children[i] = children[i].index;
        parent.box.Include(box);
    }
    return parent;
}

}  // namespace koro
