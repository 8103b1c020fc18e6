#include <koro/Actors/Detail/ObjectReaper.h>

namespace koro::detail
{

void ObjectReaper::Doom(Actor& actor)
{
    mDoomed.Add(&actor);
    LifeTable::MarkDestroyed(actor.mLifeSlot);
    for (Component* component = actor.mFirstComponent; component; component = component->mNext)
        if (!component->IsDestroyed()) Doom(*component);
}

void ObjectReaper::Doom(Component& component)
{
    mDoomed.Add(&component);
    LifeTable::MarkDestroyed(component.mLifeSlot);
}

/// What dies may have been left alone for long, so the memory of those further on is asked for meanwhile.
Handle<ManagedObject> ObjectReaper::Take(std::size_t& next) const
{
    constexpr std::size_t kLookAhead = 12;
    if (next + kLookAhead < mDoomed.size()) mDoomed[next + kLookAhead].Prefetch();
    return mDoomed[next++];
}

void ObjectReaper::Notify()
{
    while (mNotified < mDoomed.size())
        if (const Handle<ManagedObject> object = Take(mNotified); object.IsUsable()) object->OnDestroy();
}

void ObjectReaper::Collect()
{
    while (!mDoomed.IsEmpty())
    {
        Notify();
        Free(mNotified);
    }
}

void ObjectReaper::Discard()
{
    while (!mDoomed.IsEmpty()) Free(mNotified = mDoomed.size());
}

void ObjectReaper::Free(std::size_t count)
{
    // An actor frees its own components, whose handles are then no longer usable. A destructor may doom more.
    while (mFreed < count)
        if (const Handle<ManagedObject> object = Take(mFreed); object.IsUsable()) mArena.Delete(*object);
    if (mFreed < mDoomed.size()) return;
    mDoomed.Clear();
    mNotified = mFreed = 0;
}

}  // namespace koro::detail
