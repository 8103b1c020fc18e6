// A piece of behaviour that can be added to any actor. The actor owns it, and it dies with the actor.
//
//     class Spin : public Component
//     {
//     public:
//         Spin(ComponentInit& init, Angle speed) : Component(init), mSpeed(speed) {}
//         void Update(float deltaTime) override { GetOwner().Rotate(Vector3::UnitY(), mSpeed * deltaTime); }
//
//     private:
//         Angle mSpeed;
//     };
//
//     AddComponent<Spin>(Degrees(90));
#pragma once

#include <koro/Actors/Detail/ManagedObject.h>
#include <koro/Actors/UpdateOrder.h>
#include <koro/Commons/Core/Error.h>

namespace koro
{

class Actor;
class Assets;
class Input;
class World;

class ComponentInit : public detail::ObjectInit
{
public:
    Actor& owner;

private:
    friend class Actor;

    ComponentInit(detail::ObjectArena& itsArena, TypeId made, bool overridesUpdate, Actor& actor)
        : ObjectInit(itsArena, made, overridesUpdate), owner(actor)
    {
    }
};

class Component : public detail::ManagedObject
{
public:
    explicit Component(ComponentInit& init, int updateOrder = UpdateOrder::kDefault);

    /// Called every step from the next one on. A component that does not override it is in no loop and costs nothing.
    virtual void Update(float /*deltaTime*/) {}

    /// Takes it off its actor. It is freed when the step ends. Calling it again does nothing.
    void Destroy();

    /// A disabled component is not updated.
    void SetEnabled(bool enabled)
    {
        if (enabled == mIsEnabled) return;
        mIsEnabled = enabled;
        OnEnabledChanged();
    }
    bool IsEnabled() const { return mIsEnabled; }

    /// It then takes no notice of the time scale or a pause: for the timer that ends a hit-stop, or a menu's tween.
    void SetUnscaled(bool isUnscaled) { mIsUnscaled = isUnscaled; }
    bool IsUnscaled() const { return mIsUnscaled; }

    Actor& GetOwner() const { return mOwner; }
    World& GetWorld() const;
    Assets& GetAssets() const;
    Input& GetInput() const;

protected:
    ~Component() override;

    /// Called by this component's own Destroy(), at once, for it to leave the picture before it is freed.
    virtual void Withdraw() {}
    /// Called by SetEnabled, at once, for a component that is in no loop and so would not notice.
    virtual void OnEnabledChanged() {}
    /// Called when one of the owner's meshes is added, removed or given another model, in a game that has animators.
    virtual void OnMeshesChanged() {}

    /// For a setter: the Error names the owner, `what` it was given and the caller's file and line.
    [[noreturn]] void ThrowNotFinite(const char* what, CallSite caller) const;

private:
    friend class Actor;
    friend class MeshComponent;
    friend class detail::ObjectReaper;

    // These share one byte, which is the last that the base class has to spare.
    bool mIsEnabled : 1 = true;
    bool mIsUnscaled : 1 = false;
    Actor& mOwner;
    // The owner's components form a list, oldest first. The first one's mPrevious is the last.
    Component* mNext = nullptr;
    Component* mPrevious = this;
};

}  // namespace koro
