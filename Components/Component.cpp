#include <koro/Components/Component.h>

#include <koro/Actors/World.h>

namespace koro
{

Component::Component(ComponentInit& init, int updateOrder) : ManagedObject(init), mOwner(init.mOwner)
{
    Component*& first = mOwner.mFirstComponent;
    if (!first)
        first = this;
    else
    {
        mPrevious = std::exchange(first->mPrevious, this);
        mPrevious->mNext = this;
    }

    World& world = mOwner.GetWorld();
    if (mOwner.IsDestroyed())
        world.mReaper.Doom(*this);
    else if (init.mUpdates)
        world.mScheduler.Add(*this, updateOrder);
}

Component::~Component()
{
    Component*& first = mOwner.mFirstComponent;
    (mNext ? mNext : first)->mPrevious = mPrevious;
    (first == this ? first : mPrevious->mNext) = mNext;
    mOwner.GetWorld().mArena.GetLives().EndLife(mLifeSlot);
}

void Component::Destroy()
{
    if (IsDestroyed()) return;
    GetWorld().mReaper.Doom(*this);
    Withdraw();
}

void Component::ThrowNotFinite(const char* what, CallSite caller) const
{
    mOwner.ThrowNotFinite(what, caller);
}

World& Component::GetWorld() const
{
    return mOwner.GetWorld();
}

Assets& Component::GetAssets() const
{
    return mOwner.GetAssets();
}

Input& Component::GetInput() const
{
    return mOwner.GetInput();
}

}  // namespace koro
