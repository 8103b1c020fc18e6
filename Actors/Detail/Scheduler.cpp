#include <koro/Actors/Detail/Scheduler.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Core/StepClock.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>

namespace koro
{
namespace
{

constexpr std::size_t kLookAhead = 8;

void PrefetchNext(const Actor& actor)
{
    actor.GetWorld().GetRenderScene().transforms.Prefetch(actor.GetNode());
}

void PrefetchNext(const Component& component)
{
    Prefetch(&component.GetOwner());
}

}  // namespace

/// Decides who is updated in a pause, and who is told afterwards of the releases that they missed.
struct Scheduler::Gate
{
    bool Admits(const Actor& actor) const
    {
        return isOpen || Admits(actor.UpdatesWhilePaused(), ActorIndex::GetSerial(actor) < serialAtPause);
    }
    bool Admits(const System& system) const { return isOpen || Admits(system.UpdatesWhilePaused(), true); }
    /// What was spawned since the pause began saw no press, so it has missed no release.
    bool Admits(bool updatesWhilePaused, bool isOlderThanPause) const
    {
        input.SetCatchingUp(input.IsResuming() && !updatesWhilePaused && isOlderThanPause);
        return input.IsResuming() || updatesWhilePaused;
    }

    void Update(Actor& actor, float deltaTime) const
    {
        if (Admits(actor)) actor.UpdateActor(deltaTime);
    }

    void Update(Component& component, float deltaTime) const
    {
        if (!component.IsEnabled()) return;
        if (component.IsUnscaled()) [[unlikely]]
        {
            input.SetCatchingUp(false);
            return component.Update(static_cast<float>(StepClock::kStepSeconds));
        }
        if (Admits(component.GetOwner())) component.Update(deltaTime);
    }

    Input& input;
    /// Neither in a pause nor just after one.
    bool isOpen;
    std::uint32_t serialAtPause;
};

template <class T>
void Scheduler::Queue<T>::BeginStep()
{
    isScattered = isScattered || dead > 0;
    if (std::exchange(dead, 0) > list.size() / 32) list.Tidy();
    due = list.size();
}

template <class T>
void Scheduler::Queue<T>::Run(float deltaTime, const Gate& gate)
{
    // By index, as any update may add to the list and so move it. Each use is a loop of its own, with no test to spare.
    const auto run = [&](std::size_t first, std::size_t end, auto lookAhead, const Gate& itsGate) {
        for (std::size_t i = first; i < end; ++i)
        {
            lookAhead(i);
            if (T* object = list[i].Get()) [[likely]]
                itsGate.Update(*object, deltaTime);
            else
                ++dead;
        }
    };
    const auto never = [](std::size_t) {};
    if (!gate.isOpen) return run(0, due, never, gate);

    // Once objects have died, new ones fill the gaps, and the order of updates is no longer the order of memory.
    // So ask for each object well ahead, and for its transform once the object is likely to have come.
    const auto fetch = [this](std::size_t i) {
        list[i + 2 * kLookAhead].Prefetch();
        if (const T* soon = list[i + kLookAhead].Get()) PrefetchNext(*soon);
    };
    const std::size_t fetched = isScattered && due > 2 * kLookAhead ? due - 2 * kLookAhead : 0;
    const Gate open{gate.input, true, 0};
    run(0, fetched, fetch, open);
    run(fetched, due, never, open);
}

void Scheduler::Run(float deltaTime, bool paused, Input& input, const ActorIndex& actors)
{
    const Gate gate{input, !paused && !input.IsResuming(), mSerialAtPause};
    if (!paused) mSerialAtPause = actors.GetNextSerial();
    for (auto& [order, phase] : mPhases)
    {
        phase.components.BeginStep();
        phase.actors.BeginStep();
        phase.systemsDue = phase.systems.size();
    }
    for (auto& [order, phase] : mPhases)
    {
        phase.components.Run(deltaTime, gate);
        for (std::size_t i = 0; i < phase.systemsDue; ++i)
            if (gate.Admits(*phase.systems[i])) phase.systems[i]->Update(deltaTime);
        phase.actors.Run(deltaTime, gate);
    }
    input.SetCatchingUp(false);
}

}  // namespace koro
