// A thing in the game. Subclass it, add components in the constructor and move in UpdateActor. The World owns it;
// keep a Handle to it.
//
//     class Coin : public Actor
//     {
//     public:
//         explicit Coin(ActorInit& init) : Actor(init)
//         {
//             AddComponent<MeshComponent>(GetAssets().LoadModel("coin.glb"));
//         }
//
//         void UpdateActor(float deltaTime) override { Rotate(Vector3::UnitY(), Degrees(90) * deltaTime); }
//     };
//
//     Handle<Coin> coin = world.Spawn<Coin>();
//
// Spawning, adding components, destroying and re-parenting are safe from any callback. A setter given a NaN or an
// infinity throws, naming the actor and the line that called it; that is what the `CallSite` arguments are for.
#pragma once

#include <koro/Commons/Core/Error.h>
#include <koro/Commons/Math/Color.h>
#include <koro/Commons/Scene/Detail/TransformStore.h>
#include <koro/Components/Component.h>
#include <koro/Components/TweenComponent.h>
#include <koro/Modules/Shorthands.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace koro
{

class TimerComponent;

namespace detail
{
class ActorIndex;
}

class ActorInit : public detail::ObjectInit
{
public:
    World& world;

private:
    friend class World;

    ActorInit(detail::ObjectArena& owner, TypeId made, bool overridesUpdate, World& itsWorld)
        : ObjectInit(owner, made, overridesUpdate), world(itsWorld)
    {
    }
};

/// What stays the same when an actor changes parent.
enum class Keep
{
    Local,  ///< Its numbers, so it jumps to the same offset from the new parent.
    World   ///< Its place in the world, so its numbers change.
};

class Actor : public detail::ManagedObject
{
public:
    explicit Actor(ActorInit& init);

    /// Called every step from the next one on. An actor that does not override it is in no loop and costs nothing.
    virtual void UpdateActor(float /*deltaTime*/) {}

    /// For an actor that a level has spawned: called once its fields are set and the rest of the level is there.
    virtual void OnLoaded() {}

    /// Destroys it with its components and children. They are freed when the step ends. Calling it again does nothing.
    void Destroy();

    // Components

    template <class T, class... Args>
    Handle<T> AddComponent(Args&&... args);
    /// The oldest living component that is a T, or an empty handle.
    template <class T>
    Handle<T> GetComponent() const;
    template <class T>
    std::vector<Handle<T>> GetComponents() const;

    // Position, rotation and scale, relative to the parent. Metres for meshes; logical pixels for sprites.

    Vector3 GetPosition() const { return GetTransform().position; }
    Quaternion GetRotation() const { return GetTransform().rotation; }
    Vector3 GetScale() const { return GetTransform().scale; }
    Transform GetTransform() const { return mTransforms.GetLocal(mNode); }

    void SetPosition(Vector3 position, CallSite caller = {});
    void SetRotation(Quaternion rotation, CallSite caller = {});
    void SetScale(Vector3 scale, CallSite caller = {});
    void SetScale(float scale, CallSite caller = {}) { SetScale({scale, scale, scale}, caller); }
    void SetTransform(const Transform& transform, CallSite caller = {});

    /// Moves along the parent's axes. To go forward, pass `GetForward() * distance`.
    void Translate(Vector3 offset, CallSite caller = {}) { SetPosition(GetPosition() + offset, caller); }
    /// Turns about an axis in the parent's space.
    void Rotate(Vector3 axis, Angle angle, CallSite caller = {});
    /// Like SetPosition, but the actor is not drawn on its way there.
    void Teleport(Vector3 position, CallSite caller = {});

    // The same in world space.

    Vector3 GetWorldPosition() const { return mTransforms.GetWorld(mNode).GetTranslation(); }
    Quaternion GetWorldRotation() const { return mTransforms.GetWorldRotation(mNode); }
    /// worldFromLocal: the parent's, times T * R * S.
    Matrix4 GetWorldTransform() const { return mTransforms.GetWorld(mNode).ToMatrix4(); }
    Vector3 GetForward() const { return GetWorldRotation().RotateVec(Vector3::UnitZ()); }
    Vector3 GetRight() const { return GetWorldRotation().RotateVec(Vector3::UnitX()); }
    Vector3 GetUp() const { return GetWorldRotation().RotateVec(Vector3::UnitY()); }

    void SetWorldPosition(Vector3 position, CallSite caller = {});
    void SetWorldRotation(Quaternion rotation, CallSite caller = {});
    /// Points +Z at a place in the world. Does nothing if the actor is already there.
    void LookAt(Vector3 target, Vector3 up = Vector3::UnitY(), CallSite caller = {});

    // Hierarchy. A child moves, hides and dies with its parent.

    /// nullptr makes it a root. Throws if it would become its own ancestor.
    void SetParent(Handle<Actor> parent, Keep keep = Keep::Local);
    void SetParent(Actor& parent, Keep keep = Keep::Local) { SetParent(&parent, keep); }
    Handle<Actor> GetParent() const;
    std::vector<Handle<Actor>> GetChildren() const;

    /// Hides its meshes and sprites and those of its children. It goes on updating.
    void SetVisible(bool visible);
    /// False if it or any ancestor is hidden.
    bool IsVisible() const { return !mTransforms.IsHidden(mNode); }
    /// Fades all that it and its children show, as one thing: from 0, unseen, to 1.
    void SetOpacity(float opacity, CallSite caller = {});
    /// Its own, whatever its parent's is.
    float GetOpacity() const { return mTransforms.GetOwnOpacity(mNode); }
    /// From 0 to 15, for the cameras and lights that see only some RenderLayers. At 0 it follows its parent.
    void SetRenderLayer(int layer) { mTransforms.SetLayer(mNode, RenderLayers::Check(layer)); }
    int GetRenderLayer() const { return mTransforms.GetLayer(mNode); }

    // Timers. They count game time and end with the actor, so the callback may capture `this`.

    /// To cancel one, Destroy() it.
    Handle<TimerComponent> After(float seconds, std::function<void()> callback);
    Handle<TimerComponent> Every(float seconds, std::function<void()> callback);

    // Tweens. They too count game time and end with the actor. Each goes from where things are to a goal, which is
    // relative to the parent. To cancel one, Destroy() it.

    Handle<TweenComponent> TweenPosition(Vector3 to, float seconds, TweenOptions options = {}, CallSite caller = {});
    Handle<TweenComponent> TweenScale(Vector3 to, float seconds, TweenOptions options = {}, CallSite caller = {});
    Handle<TweenComponent> TweenScale(float to, float seconds, TweenOptions options = {}, CallSite caller = {});
    /// The shorter way round.
    Handle<TweenComponent> TweenRotation(Quaternion to, float seconds, TweenOptions options = {}, CallSite caller = {});
    /// By an angle, which may be many whole turns, about an axis in the parent's space.
    Handle<TweenComponent> TweenTurn(Vector3 axis, Angle angle, float seconds, TweenOptions options = {},
                                     CallSite caller = {});
    /// Of all its own meshes, sprites and billboards.
    Handle<TweenComponent> TweenTint(Color to, float seconds, TweenOptions options = {}, CallSite caller = {});
    /// Calls `apply` in every step with a value of any type that has a Lerp. Numbers are passed as floats.
    template <class T>
    Handle<TweenComponent> TweenValue(T from, detail::Tweened<T> to, float seconds,
                                      std::function<void(detail::Tweened<T>)> apply, TweenOptions options = {},
                                      CallSite caller = {});

    /// For World::FindByName and for messages. Until it is set, the name is the class's.
    void SetName(std::string_view name);
    std::string GetName() const;

    /// For the actor that runs the pause menu. It covers the actor's components and timers.
    void SetUpdatesWhilePaused(bool updates) { mUpdatesWhilePaused = updates; }
    bool UpdatesWhilePaused() const { return mUpdatesWhilePaused; }
    /// Keeps a root actor and its children through World::ReplaceScene.
    void SetOutlivesScene(bool outlives) { mOutlivesScene = outlives; }
    bool OutlivesScene() const { return mOutlivesScene; }

    World& GetWorld() const { return mWorld; }
    Assets& GetAssets() const;
    Input& GetInput() const;
    KORO_NEEDS_AUDIO AudioSystem& GetAudio() const;
    /// Its index in the scene's arrays, for components that keep an entry there.
    detail::NodeId GetNode() const { return mNode; }

protected:
    ~Actor() override;

    /// For a setter: the Error names this actor, `what` it was given and the caller's file and line.
    [[noreturn]] void ThrowNotFinite(const char* what, CallSite caller) const;

private:
    friend class detail::ActorIndex;
    friend class Component;
    friend class detail::ObjectReaper;

    // For an actor that is laid out among others. Each comes after the change, and may come when there was none.
    virtual void NoticeNewParent() {}
    virtual void NoticeShownOrGone() {}

    void RotateByAnyAngle(Vector3 axis, Angle angle, CallSite caller);
    detail::ObjectArena& GetArena() const;
    Handle<TweenComponent> TweenAmount(float seconds, std::function<void(float)> apply, TweenOptions options);

    bool mUpdatesWhilePaused : 1 = false;
    bool mOutlivesScene : 1 = false;
    bool mHasName : 1 = false;
    World& mWorld;
    detail::TransformStore& mTransforms;
    Component* mFirstComponent = nullptr;
    detail::NodeId mNode;
    std::uint32_t mSerial = 0;  // counts up in order of creation
};

inline void Actor::SetPosition(Vector3 position, CallSite caller)
{
    if (!IsFinite(position)) ThrowNotFinite("position", caller);
    mTransforms.EditLocal(mNode).position = position;
}

inline void Actor::SetRotation(Quaternion rotation, CallSite caller)
{
    if (!IsFinite(rotation)) ThrowNotFinite("rotation", caller);
    mTransforms.EditLocal(mNode).rotation = Normalize(rotation);
}

inline void Actor::SetScale(Vector3 scale, CallSite caller)
{
    if (!IsFinite(scale)) ThrowNotFinite("scale", caller);
    mTransforms.EditLocal(mNode).scale = scale;
}

inline void Actor::Rotate(Vector3 axis, Angle angle, CallSite caller)
{
    // rotation = Quaternion(axis, angle) * rotation: the new turn comes after the old, so it stands on the left.
    // A crowd turns a little in every step, and for that there is a form with the same bits that calls nothing.
    const Vector3 unit = detail::IsUnitAxis(axis) ? axis : Normalize(axis);
    if (!IsFinite(axis) || !detail::IsUnitAxis(unit) || !detail::IsSmall(angle / 2) || !mTransforms.IsFreeToEdit(mNode))
        [[unlikely]]
        return RotateByAnyAngle(axis, angle, caller);
    Quaternion& rotation = mTransforms.EditLocal(mNode).rotation;
    rotation = detail::TurnALittle(unit, angle, Renormalize(rotation));
}

template <class T>
Handle<TweenComponent> Actor::TweenValue(T from, detail::Tweened<T> to, float seconds,
                                         std::function<void(detail::Tweened<T>)> apply, TweenOptions options,
                                         CallSite caller)
{
    const auto start = static_cast<detail::Tweened<T>>(from);
    if constexpr (requires { IsFinite(to); })
        if (!IsFinite(start) || !IsFinite(to)) ThrowNotFinite("value to tween", caller);
    std::function<void(float)> blend;
    if (apply) blend = [start, to, apply = std::move(apply)](float t) { apply(detail::BlendExactly(start, to, t)); };
    return TweenAmount(seconds, std::move(blend), std::move(options));
}

template <class T, class... Args>
Handle<T> Actor::AddComponent(Args&&... args)
{
    static_assert(std::derived_from<T, Component>, "AddComponent needs a class derived publicly from Component");
    // An inherited Update is still a member of Component. A private override fails the test too, as it should.
    constexpr bool kInheritsUpdate = requires
    {
        requires std::same_as<decltype(&T::Update), void (Component::*)(float)>;
    };
    ComponentInit init(GetArena(), GetTypeId<T>(), !kInheritsUpdate, *this);
    return init.arena.Create<T>(init, std::forward<Args>(args)...);
}

template <class T>
Handle<T> Actor::GetComponent() const
{
    for (Component* component = mFirstComponent; component; component = component->mNext)
    {
        // What died with this actor can still be had, for OnDestroy.
        if (component->IsDestroyed() && !IsDestroyed()) continue;
        if (typeid(*component) == typeid(T)) return static_cast<T*>(component);
        if (T* match = dynamic_cast<T*>(component)) return match;
    }
    return {};
}

template <class T>
std::vector<Handle<T>> Actor::GetComponents() const
{
    std::vector<Handle<T>> matches;
    for (Component* component = mFirstComponent; component; component = component->mNext)
        if (T* match = dynamic_cast<T*>(component); match && (!match->IsDestroyed() || IsDestroyed()))
            matches.emplace_back(match);
    return matches;
}

}  // namespace koro
