// A weak reference to an actor or a component. It owns nothing, is cheap to copy, and never dangles:
//
//     Handle<Enemy> target = world.Spawn<Enemy>();
//     if (target) target->TakeDamage(1);
//
// A handle is false from Destroy() on. Its object can still be used until that step ends; after that, using the
// handle throws koro::Error, in release builds too, even once the World is gone.
#pragma once

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Core/Detail/LifeTable.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <typeinfo>

namespace koro
{

[[noreturn]] void ThrowBadHandle(bool wasEmpty, const std::type_info& handleType);

template <class T>
class Handle
{
public:
    Handle() = default;
    Handle(std::nullptr_t) {}
    /// So that `this` can be passed wherever a handle is wanted.
    Handle(T* object) : mObject(object)
    {
        if (!object) return;
        mSlot = object->GetLifeSlot();
        mStamp = detail::LifeTable::GetStamp(mSlot) & ~1U;
    }
    template <class Derived>
    requires std::convertible_to<Derived*, T*> Handle(const Handle<Derived>& other)
        : mObject(other.mObject), mSlot(other.mSlot), mStamp(other.mStamp)
    {
    }

    explicit operator bool() const { return mObject && GetAge() == 0; }
    /// Whether `->` would succeed: the object lives, or was destroyed during this step.
    bool IsUsable() const { return mObject && GetAge() <= 1; }
    /// Whether the handle was never given an object.
    bool IsEmpty() const { return !mObject; }

    T* operator->() const
    {
        if (!IsUsable()) ThrowBadHandle(IsEmpty(), typeid(Handle));  // T itself may be incomplete
        return mObject;
    }
    T& operator*() const { return *operator->(); }
    /// The object if it lives, else null. Do not keep the pointer beyond this step.
    T* Get() const { return *this ? mObject : nullptr; }

    /// A hint that the object will be used soon. The handle must not be empty.
    void Prefetch() const
    {
        detail::LifeTable::Prefetch(mSlot);
        detail::Prefetch(mObject);
        detail::Prefetch(reinterpret_cast<const char*>(mObject) + sizeof(T));  // the subclass's first members
    }

    /// The same object as another type, or an empty handle if it is destroyed or is not one.
    template <class Other>
    Handle<Other> As() const
    {
        return dynamic_cast<Other*>(Get());
    }

    /// Equal if they name the same object, living or not.
    template <class Other>
    bool operator==(const Handle<Other>& other) const
    {
        return IsEmpty() == other.IsEmpty() && mSlot == other.mSlot && mStamp == other.mStamp;
    }
    bool operator==(const T* object) const { return Get() == object; }

private:
    template <class>
    friend class Handle;

    std::uint32_t GetAge() const { return detail::LifeTable::GetStamp(mSlot) - mStamp; }

    T* mObject = nullptr;
    std::uint32_t mSlot = 0;
    std::uint32_t mStamp = 0;
};

}  // namespace koro
