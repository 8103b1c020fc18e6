#include <koro/Components/TimerComponent.h>

#include <koro/Actors/Actor.h>

#include <fmt/core.h>

namespace koro
{

TimerComponent::TimerComponent(ComponentInit& init, float seconds, Mode mode, std::function<void()> callback)
    : Component(init), mCallback(std::move(callback)), mSecondsLeft(seconds), mPeriod(seconds), mMode(mode)
{
    const float shortest = mode == Mode::Repeat ? 0.0001f : 0;
    if (!(seconds >= shortest))
        throw Error(fmt::format("a timer on '{}' needs {} seconds or more, but got {}.", GetOwner().GetName(), shortest,
                                seconds));
    if (!mCallback) throw Error(fmt::format("a timer on '{}' was given no function to call.", GetOwner().GetName()));
}

void TimerComponent::Update(float deltaTime)
{
    constexpr double kRounding = 5e-5;  // so that 0.1 s is six steps, though neither number fits a float
    mSecondsLeft -= double{deltaTime};
    while (mSecondsLeft < kRounding && !IsDestroyed())
    {
        if (mMode == Mode::Once)
            Destroy();
        else
            mSecondsLeft += double{mPeriod};
        mCallback();
    }
}

}  // namespace koro
