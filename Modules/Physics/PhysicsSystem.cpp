#include <koro/Modules/Physics/PhysicsSystem.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>

#include <algorithm>

namespace koro
{

PhysicsSystem& World::GetPhysics()
{
    return GetSystem<PhysicsSystem>();
}

PhysicsSystem::PhysicsSystem(World& world)
    : System(world, UpdateOrder::kPhysics), mTransforms(world.GetRenderScene().transforms)
{
}

void PhysicsSystem::Enlist(BodyComponent& component)
{
    const NodeId node = component.GetOwner().GetNode();
    if (mByNode.size() <= node) mByNode.resize(node + 1);
    BodyComponent** link = &mByNode[node];
    while (*link) link = &(*link)->mNextOnActor;
    *link = &component;
    mUnread.push_back(node);
}

void PhysicsSystem::Dismiss(BodyComponent& component)
{
    BodyComponent** link = &mByNode[component.GetOwner().GetNode()];
    while (*link != &component) link = &(*link)->mNextOnActor;
    *link = component.mNextOnActor;
    if (component.mId) mBodies.Remove(component.mId);
}

void PhysicsSystem::Adopt(BodyComponent& component)
{
    if (mOwners.size() <= component.mId.slot) mOwners.resize(component.mId.slot + 1);
    mOwners[component.mId.slot] = {component.mId, &component, &component.GetOwner()};
    if (component.mIsCharacter) mBodies.MarkAsCharacter(component.mId);
}

void PhysicsSystem::WatchPart(NodeId part, NodeId whole)
{
    if (mWholes.size() <= part) mWholes.resize(part + 1, kNoNode);
    mWholes[part] = whole;
    mTransforms.Watch(part);
}

void PhysicsSystem::ReadNode(NodeId node, const BodyComponent* needed)
{
    for (BodyComponent* body = GetFirstOn(node); body; body = body->mNextOnActor)
        if (body == needed || (!body->IsDestroyed() && (body->mId || !needed)))
            body->ReadActor();
        else
            body->OnEnabledChanged();  // one that is destroyed takes no part in the step that frees it
}

BodyWorld& PhysicsSystem::GetBodies()
{
    ReadActors();
    for (auto taken = mBodies.ListTakenAlong(); !taken.empty(); taken = mBodies.ListTakenAlong())
    {
        MoveActors(taken, true);
        ReadActors();  // their children
    }
    mBodies.EndRound();
    return mBodies;
}

void PhysicsSystem::ReadActors()
{
    mTransforms.TakeDisturbed(mDisturbed);
    for (const NodeId disturbed : mDisturbed)
    {
        if (GetFirstOn(disturbed)) mUnread.push_back(disturbed);
        // A whole is read once for all of its parts.
        const NodeId whole = disturbed < mWholes.size() ? std::exchange(mWholes[disturbed], kNoNode) : kNoNode;
        if (whole == kNoNode || !GetFirstOn(whole) || !mTransforms.IsWatched(whole)) continue;
        mTransforms.Unwatch(whole);
        mUnread.push_back(whole);
    }
    // Counted in a member, so that after an Error the rest are still read.
    while (mUnreadDone < mUnread.size()) ReadNode(mUnread[mUnreadDone++], nullptr);
    mUnread.clear();
    mUnreadDone = 0;
}

Handle<BodyComponent> PhysicsSystem::GetComponent(BodyId id) const
{
    return Knows(id) && mOwners[id.slot].body.IsUsable() ? mOwners[id.slot].body : nullptr;
}

void PhysicsSystem::Update(float deltaTime)
{
    GetBodies();
    std::erase_if(mRiders,
                  [&](BodyComponent::Rider& rider) { return !rider.body || !rider.body->Ride(rider, deltaTime); });
    mBodies.Step(deltaTime);
    ++mStep;
    MoveActors(mBodies.GetMoved(), false);

    // A callback may remove and add bodies, so the slots are looked up before any runs.
    for (const BodyContact& contact : mBodies.GetContacts())
        if (Knows(contact.first) && Knows(contact.second))
            mMeetings.push_back({mOwners[contact.first.slot], mOwners[contact.second.slot], contact});
    ReportMeetings();
}

void PhysicsSystem::ReportMeetings()
{
    // Each is copied, as a callback may add to the list. If one throws, the rest are told in the next step.
    while (mMeetingsDone < mMeetings.size()) Report(Meeting(mMeetings[mMeetingsDone++]));
    mMeetings.clear();
    mMeetingsDone = 0;
}

void PhysicsSystem::MoveActors(std::span<const BodyId> ids, bool isJump)
{
    // A child's place is worked out from its parent's, so parents go first.
    std::vector<std::pair<int, BodyComponent*>> children;
    for (const BodyId id : ids)
    {
        BodyComponent* body = Knows(id) ? mOwners[id.slot].body.Get() : nullptr;
        if (!body) continue;
        int depth = 0;
        for (NodeId node = body->GetOwner().GetNode(); mTransforms.HasParent(node); node = mTransforms.GetParent(node))
            ++depth;
        if (depth == 0)
            body->MoveActor(isJump);
        else
            children.emplace_back(depth, body);
    }
    std::stable_sort(children.begin(), children.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& child : children) child.second->MoveActor(isJump);
}

void PhysicsSystem::Report(const Meeting& meeting)
{
    const auto& [first, second, contact] = meeting;
    const std::uint64_t key =
        std::uint64_t{Min(first.id.serial, second.id.serial)} << 32 | Max(first.id.serial, second.id.serial);
    Touching& touching = mTouching[key];
    if (contact.hasBegun ? touching.finders++ > 0 : --touching.finders > 0) return;
    // So a bullet that dies at its first hit has no second. Both sides still hear of that first one.
    if (contact.hasBegun) touching.wasTold = first.body && second.body;
    const bool isTold = touching.wasTold;
    if (!contact.hasBegun) mTouching.erase(key);
    if (!isTold) return;

    const bool tellsSecond = static_cast<bool>(second.body);
    if (first.body)
        first.body->Notify({second.actor, second.body, contact.point, contact.normal, contact.impulse},
                           contact.hasBegun);
    if (tellsSecond)
        second.body->Notify({first.actor, first.body, contact.point, -contact.normal, contact.impulse},
                            contact.hasBegun);
}

BodyFilter PhysicsSystem::MakeFilter(const PhysicsFilter& filter) const
{
    const NodeId ignored = filter.ignore ? filter.ignore->GetNode() : kNoNode;
    return {filter.layers, filter.hitsTriggers, [this, ignored](BodyId id) {
                if (!Knows(id) || !mOwners[id.slot].body) return false;
                NodeId node = ignored == kNoNode ? kNoNode : mOwners[id.slot].actor->GetNode();
                while (node != kNoNode && node != ignored) node = mTransforms.GetParent(node);
                return node == kNoNode;
            }};
}

PhysicsHit PhysicsSystem::Describe(const BodyHit& hit) const
{
    const Owner& owner = mOwners[hit.body.slot];
    return {owner.actor, owner.body, hit.point, hit.normal, hit.distance};
}

std::optional<PhysicsHit> PhysicsSystem::CastRay(const Ray& ray, float maxDistance, const PhysicsFilter& filter)
{
    const std::optional<BodyHit> hit = GetBodies().CastRay(ray, maxDistance, MakeFilter(filter));
    return hit ? std::optional(Describe(*hit)) : std::nullopt;
}

std::optional<PhysicsHit> PhysicsSystem::Sweep(const Collider& collider, Vector3 from, Vector3 to,
                                               const PhysicsFilter& filter)
{
    const std::optional<BodyHit> hit = GetBodies().Sweep(collider, {.position = from}, to - from, MakeFilter(filter));
    return hit ? std::optional(Describe(*hit)) : std::nullopt;
}

std::vector<PhysicsHit> PhysicsSystem::Overlap(const Collider& collider, Vector3 position, const PhysicsFilter& filter)
{
    std::vector<PhysicsHit> hits;
    for (const BodyHit& hit : GetBodies().Overlap(collider, {.position = position}, MakeFilter(filter)))
        hits.push_back(Describe(hit));
    return hits;
}

}  // namespace koro
