#include <koro/Actors/Actor.h>

#include <koro/Actors/Detail/WorldParts.h>
#include <koro/Components/TimerComponent.h>

#include <fmt/core.h>

namespace koro
{
namespace
{

Affine InvertParent(const Actor& child, const Actor& parent)
{
    const std::optional<Affine> parentFromWorld = Inverse(Affine::FromMatrix4(parent.GetWorldTransform()));
    if (!parentFromWorld)
        throw Error(fmt::format("'{}' cannot be placed in world space, because its parent '{}' has a scale of 0.",
                                child.GetName(), parent.GetName()));
    return *parentFromWorld;
}

}  // namespace

Actor::Actor(ActorInit& init)
    : ManagedObject(init), mWorld(init.world), mTransforms(mWorld.GetParts().scene.transforms), mNode(mTransforms.Add())
{
    mWorld.GetParts().actors.Add(*this);
    if (init.updates) mWorld.GetParts().scheduler.Add(*this);
    if (mWorld.GetParts().prepareNextActor) [[unlikely]]
        (*std::exchange(mWorld.GetParts().prepareNextActor, nullptr))(*this);
}

Actor::~Actor()
{
    if (!IsFullyBuilt())  // a constructor threw: what it had attached must not live on
        for (const Handle<Actor>& child : GetChildren()) child->Destroy();

    LifeTable::MarkDestroyed(GetLifeSlot());
    while (mFirstComponent) mWorld.GetParts().arena.Delete(*mFirstComponent->mPrevious);  // newest first, like members
    mWorld.GetParts().actors.Remove(*this);
    mTransforms.Remove(mNode);
    mWorld.GetParts().arena.GetLives().EndLife(GetLifeSlot());
}

void Actor::Destroy()
{
    if (IsDestroyed()) return;
    mWorld.GetParts().reaper.Doom(*this);
    mTransforms.Forewarn(mNode);
    mTransforms.WalkSubtree(mNode, [this](NodeId node) {
        if (node == mNode) return true;
        Actor* actor = mWorld.GetParts().actors.GetByNode(node);
        if (!actor || actor->IsDestroyed()) return false;
        mWorld.GetParts().reaper.Doom(*actor);
        return true;
    });
    if (!mWorld.GetParts().isStepping) SetVisible(false);  // a frame may be drawn before the next step frees it
    NoticeShownOrGone();
}

void Actor::SetVisible(bool visible)
{
    mTransforms.SetHidden(mNode, !visible);
    NoticeShownOrGone();
}

void Actor::SetOpacity(float opacity, CallSite caller)
{
    if (!IsFinite(opacity)) ThrowNotFinite("opacity", caller);
    mTransforms.SetOpacity(mNode, Clamp(opacity, 0.0f, 1.0f));
}

void Actor::SetTransform(const Transform& transform, CallSite caller)
{
    if (!IsFinite(transform)) ThrowNotFinite("transform", caller);
    mTransforms.EditLocal(mNode) = {transform.position, Normalize(transform.rotation), transform.scale};
}

void Actor::RotateByAnyAngle(Vector3 axis, Angle angle, CallSite caller)
{
    if (!IsFinite(axis) || !IsFinite(angle)) ThrowNotFinite("turn", caller);
    Quaternion& rotation = mTransforms.EditLocal(mNode).rotation;
    // Renormalize keeps rounding from building up.
    rotation = Quaternion(axis, angle) * Renormalize(rotation);
}

void Actor::Teleport(Vector3 position, CallSite caller)
{
    SetPosition(position, caller);
    mTransforms.Snap(mNode);
}

void Actor::SetWorldPosition(Vector3 position, CallSite caller)
{
    const Handle<Actor> parent = GetParent();
    SetPosition(parent.IsEmpty() ? position : InvertParent(*this, *parent).TransformPoint(position), caller);
}

void Actor::SetWorldRotation(Quaternion rotation, CallSite caller)
{
    const Handle<Actor> parent = GetParent();
    SetRotation(parent.IsEmpty() ? rotation : Conjugate(parent->GetWorldRotation()) * rotation, caller);
}

void Actor::LookAt(Vector3 target, Vector3 up, CallSite caller)
{
    if (!IsFinite(target) || !IsFinite(up)) ThrowNotFinite("direction to look in", caller);
    const Vector3 forward = target - GetWorldPosition();
    if (forward != Vector3::Zero()) SetWorldRotation(Quaternion::LookRotation(forward, up), caller);
}

void Actor::SetParent(Handle<Actor> parent, Keep keep)
{
    const Actor* adopter = parent.IsEmpty() ? nullptr : &*parent;
    if (adopter && &adopter->mWorld != &mWorld)
        throw Error(fmt::format("'{}' cannot be the parent of '{}', because they are in different Worlds.",
                                adopter->GetName(), GetName()));
    if (adopter && mTransforms.IsInSubtree(adopter->mNode, mNode))
        throw Error(fmt::format("making '{0}' the parent of '{1}' would form a cycle: '{0}' is '{1}' itself or lies "
                                "below it. Detach it first with SetParent(nullptr).",
                                adopter->GetName(), GetName()));

    const NodeId parentNode = adopter ? adopter->mNode : kNoNode;
    if (parentNode == mTransforms.GetParent(mNode)) return;
    if (keep == Keep::World)
    {
        const Affine worldFromLocal = mTransforms.GetWorld(mNode);
        SetTransform(Decompose(adopter ? InvertParent(*this, *adopter) * worldFromLocal : worldFromLocal));
    }
    mTransforms.SetParent(mNode, parentNode);
    if (adopter && adopter->IsDestroyed()) Destroy();
    NoticeNewParent();
}

Handle<Actor> Actor::GetParent() const
{
    return mTransforms.HasParent(mNode) ? mWorld.GetParts().actors.GetByNode(mTransforms.GetParent(mNode)) : nullptr;
}

std::vector<Handle<Actor>> Actor::GetChildren() const
{
    std::vector<Handle<Actor>> children;
    for (NodeId node = mTransforms.GetFirstChild(mNode); node != kNoNode; node = mTransforms.GetNextSibling(node))
        if (Actor* child = mWorld.GetParts().actors.GetByNode(node); child && (!child->IsDestroyed() || IsDestroyed()))
            children.emplace_back(child);
    return children;
}

Handle<TimerComponent> Actor::After(float seconds, std::function<void()> callback)
{
    return AddComponent<TimerComponent>(seconds, TimerComponent::Mode::Once, std::move(callback));
}

Handle<TimerComponent> Actor::Every(float seconds, std::function<void()> callback)
{
    return AddComponent<TimerComponent>(seconds, TimerComponent::Mode::Repeat, std::move(callback));
}

void Actor::SetName(std::string_view name)
{
    mWorld.GetParts().actors.SetName(*this, name);
}

std::string Actor::GetName() const
{
    return mHasName ? mWorld.GetParts().actors.GetName(*this) : GetTypeName(typeid(*this));
}

Assets& Actor::GetAssets() const
{
    return mWorld.GetAssets();
}

Input& Actor::GetInput() const
{
    return mWorld.GetInput();
}

ObjectArena& Actor::GetArena() const
{
    return mWorld.GetParts().arena;
}

void Actor::ThrowNotFinite(const char* what, CallSite caller) const
{
    throw Error(fmt::format("{}:{}: the actor '{}' was given a {} with a NaN or an infinity in it. Look for a division "
                            "by zero or an uninitialised value.",
                            caller.file, caller.line, GetName(), what));
}

}  // namespace koro
