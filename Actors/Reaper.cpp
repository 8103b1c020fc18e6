#include <koro/Actors/Reaper.h>

namespace koro
{

void Reaper::Doom(Actor& actor)
{
    mDoomed.Add(&actor);
    LifeTable::MarkDestroyed(actor.mLifeSlot);
    for (Component* component = actor.mFirstComponent; component; component = component->mNext)
        if (!component->IsDestroyed()) Doom(*component);
}

void Reaper::Doom(Component& component)
{
    mDoomed.Add(&component);
    LifeTable::MarkDestroyed(component.mLifeSlot);
}

void Reaper::Notify()
{
    while (mNotified < mDoomed.size())
        if (const Handle<Object> object = mDoomed[mNotified++]; object.IsUsable()) object->OnDestroy();
}

void Reaper::Collect()
{
    while (!mDoomed.IsEmpty())
    {
        Notify();
        Free(mNotified);
    }
}

void Reaper::Discard()
{
    while (!mDoomed.IsEmpty()) Free(mNotified = mDoomed.size());
}

void Reaper::Free(std::size_t count)
{
    // An actor frees its own components, whose handles are then no longer usable. A destructor may doom more.
    while (mFreed < count)
        if (const Handle<Object> object = mDoomed[mFreed++]; object.IsUsable()) mArena.Delete(*object);
    if (mFreed < mDoomed.size()) return;
    mDoomed.Clear();
    mNotified = mFreed = 0;
}

}  // namespace koro
