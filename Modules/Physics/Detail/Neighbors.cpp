#include <koro/Modules/Physics/Detail/Neighbors.h>

#include <koro/Commons/Math/Ray.h>

#include <algorithm>

namespace koro::bodies
{
namespace
{

btDbvtVolume ToVolume(const Box& box)
{
    return btDbvtVolume::FromMM(ToBullet(box.lower), ToBullet(box.upper));
}

float GetArea(const btDbvtVolume& volume)
{
    const btVector3 size = volume.Lengths();
    return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
}

/// Bullet's own test takes a branch for each side, and in a heap those cannot be foreseen.
bool Overlap(const btDbvtVolume& a, const btDbvtVolume& b)
{
    const btVector3 below = a.Mins() - b.Maxs(), above = b.Mins() - a.Maxs();
    return GetLargest(Max(FromBullet(below), FromBullet(above))) <= 0;
}

template <class Meets, class Visit>
void WalkTree(const btDbvtNode* root, std::vector<const btDbvtNode*>& stack, Meets meets, Visit visit)
{
    if (!root || !meets(root->volume)) return;
    for (const btDbvtNode* node = root;;)
    {
        if (node->isleaf())
            visit(*static_cast<RigidBody*>(node->data));
        else
            for (const btDbvtNode* child : node->childs)
                if (meets(child->volume)) stack.push_back(child);
        if (stack.empty()) return;
        node = stack.back();
        stack.pop_back();
    }
}

bool ArePaired(const RigidBody& a, const RigidBody& b)
{
    if (a.pairs.size() > b.pairs.size()) return ArePaired(b, a);  // the floor's list is long
    return std::any_of(a.pairs.begin(), a.pairs.end(), [&](const Pair* pair) { return &pair->GetOther(a) == &b; });
}

}  // namespace

void Rebalance(btDbvtNode* leaf)
{
    for (btDbvtNode* node = leaf->parent; node; node = node->parent)
    {
        float bestGain = 0;
        int bestChild = -1, bestGrandchild = 0;
        btDbvtVolume bestVolume = node->volume, merged = node->volume;
        for (int child = 0; child < 2; ++child)
        {
            const btDbvtNode* sibling = node->childs[1 - child];
            for (int grandchild = 0; grandchild < 2 && sibling->isinternal(); ++grandchild)
            {
                Merge(node->childs[child]->volume, sibling->childs[1 - grandchild]->volume, merged);
                const float gain = GetArea(sibling->volume) - GetArea(merged);
                if (gain <= bestGain) continue;
                bestGain = gain;
                bestChild = child;
                bestGrandchild = grandchild;
                bestVolume = merged;
            }
        }
        if (bestChild < 0) continue;
        btDbvtNode* sibling = node->childs[1 - bestChild];
        std::swap(node->childs[bestChild], sibling->childs[bestGrandchild]);
        node->childs[bestChild]->parent = node;
        sibling->childs[bestGrandchild]->parent = sibling;
        sibling->volume = bestVolume;
    }
}

void Neighbors::Place(RigidBody& body, const Box& bounds, const Vector3& motion)
{
    const btDbvtVolume needed = ToVolume(bounds);
    const bool fits = body.leaf && body.leaf->volume.Contain(needed);
    if (fits && GetArea(body.leaf->volume) < 9 * GetArea(needed)) return;
    File(body, bounds, motion);
    FindPairs(body);
}

void Neighbors::File(RigidBody& body, const Box& bounds, const Vector3& motion)
{
    const float room = body.settings.kind == BodyKind::Static ? 0 : Min(0.1f * body.shape->outerRadius, 0.1f);
    btDbvtVolume roomy = ToVolume(bounds);
    roomy.Expand({room, room, room});
    roomy.SignedExpand(ToBullet(motion));
    if (body.leaf && !NotEqual(body.leaf->volume, roomy)) return;
    if (body.leaf)
        mTree.update(body.leaf, roomy);
    else
        body.leaf = mTree.insert(roomy, &body);
    Rebalance(body.leaf);
}

void Neighbors::Remove(RigidBody& body)
{
    if (body.leaf) mTree.remove(std::exchange(body.leaf, nullptr));
}

bool Neighbors::CanMeet(const RigidBody& a, const RigidBody& b)
{
    const BodySettings &one = a.settings, &other = b.settings;
    if (one.isTrigger || other.isTrigger)
    {
        const BodySettings& visitor = one.isTrigger ? other : one;
        if (visitor.isTrigger || visitor.kind == BodyKind::Static) return false;
    }
    else if (!a.IsDynamic() && !b.IsDynamic())
        return false;
    if (!(one.collidesWith >> other.layer & other.collidesWith >> one.layer & 1)) return false;
    if (&a == &b || (a.family != 0 && a.family == b.family)) return false;
    return std::none_of(a.joints.begin(), a.joints.end(),
                        [&](const Joint* joint) { return joint->first == &b || joint->second == &b; });
}

void Neighbors::FindPairs(RigidBody& body)
{
    mFound.clear();
    const btDbvtVolume volume = body.leaf->volume;
    WalkTree(
        mTree.m_root, mStack, [&](const btDbvtVolume& other) { return Overlap(volume, other); },
        [&](RigidBody& other) {
            if (!ArePaired(body, other) && CanMeet(body, other)) mFound.push_back(&other);
        });
    // So that the shape of the tree, which faraway bodies change, has no say in the order of contacts.
    std::sort(mFound.begin(), mFound.end(), [](auto* a, auto* b) { return a->id.serial < b->id.serial; });
    for (RigidBody* other : mFound) other->id.serial < body.id.serial ? AddPair(*other, body) : AddPair(body, *other);
}

void Neighbors::AddPair(RigidBody& a, RigidBody& b)
{
    if (mFreePairs.empty()) mFreePairs.push_back(&mPairs.emplace_back());
    Pair& pair = *mFreePairs.back();
    mFreePairs.pop_back();
    pair.points.clear();  // its room is kept
    pair = {.first = &a,
            .second = &b,
            .points = std::move(pair.points),
            .isTrigger = a.settings.isTrigger || b.settings.isTrigger};
    for (RigidBody* body : {&a, &b})
    {
        pair.GetIndexIn(*body) = static_cast<std::uint32_t>(body->pairs.size());
        body->pairs.push_back(&pair);
    }
}

void Neighbors::RemovePair(Pair& pair)
{
    for (RigidBody* body : {pair.first, pair.second})
    {
        const std::uint32_t index = pair.GetIndexIn(*body);
        body->pairs[index] = body->pairs.back();
        body->pairs[index]->GetIndexIn(*body) = index;
        body->pairs.pop_back();
    }
    mFreePairs.push_back(&pair);
}

std::vector<std::pair<float, const RigidBody*>> Neighbors::FindAlong(const Box& box, const Vector3& motion) const
{
    const Ray path{box.GetCenter(), motion};
    const Vector3 half = box.GetSize() / 2;
    const auto enter = [&](const Vector3& lower, const Vector3& upper) {
        return Intersect(path, Box{lower - half, upper + half}).value_or(kInfinity);
    };
    // The box round the whole way is far quicker to test, and for a short way it is as good.
    const Box sweptBox{box.lower + Min(motion, {}), box.upper + Max(motion, {})};
    const btDbvtVolume swept = ToVolume(sweptBox);
    const bool isShort = LengthSquared(motion) <= 4 * LengthSquared(half);
    const auto meets = [&](const btDbvtVolume& volume) {
        return Overlap(swept, volume) && (isShort || enter(FromBullet(volume.Mins()), FromBullet(volume.Maxs())) <= 1);
    };
    std::vector<std::pair<float, const RigidBody*>> found;
    found.reserve(8);
    WalkTree(mTree.m_root, mStack, meets, [&](const RigidBody& body) {
        if (!sweptBox.Intersects(body.bounds)) return;
        if (const float t = motion == Vector3::Zero() ? 0 : enter(body.bounds.lower, body.bounds.upper); t <= 1)
            found.emplace_back(t, &body);
    });
    std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : a.second->id.serial < b.second->id.serial;
    });
    return found;
}

Box Neighbors::GetBounds() const
{
    if (!mTree.m_root) return {};
    return {FromBullet(mTree.m_root->volume.Mins()), FromBullet(mTree.m_root->volume.Maxs())};
}

}  // namespace koro::bodies
