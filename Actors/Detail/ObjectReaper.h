// Holds what has been destroyed until the step ends, then says goodbye to all of it before freeing any of it.
// The World owns it.
#pragma once

#include <koro/Actors/Actor.h>

namespace koro::detail
{

class ObjectReaper
{
public:
    explicit ObjectReaper(ObjectArena& arena) : mArena(arena) {}

    /// Its handles turn false. An actor takes its components with it.
    void Doom(Actor& actor);
    void Doom(Component& component);

    /// Calls each OnDestroy, which may destroy more. If one throws, the next call carries on.
    void Notify();
    /// What is waiting now will get no OnDestroy.
    void SkipNotices() { mNotified = mDoomed.size(); }
    /// Notifies, then frees everything.
    void Collect();
    /// Frees everything without calling OnDestroy.
    void Discard();

private:
    Handle<ManagedObject> Take(std::size_t& next) const;
    void Free(std::size_t count);

    ObjectArena& mArena;
    FlatArray<Handle<ManagedObject>> mDoomed;  // handles, since a constructor that throws frees its object early
    std::size_t mNotified = 0;
    std::size_t mFreed = 0;
};

}  // namespace koro::detail
