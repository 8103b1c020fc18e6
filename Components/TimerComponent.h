// Calls a function after some game time, once or again and again. Make one with Actor::After or Actor::Every:
//
//     After(2, [this] { Destroy(); });
//     mFiring = Every(0.25f, [this] { Fire(); });
//     if (mFiring) mFiring->Destroy();  // cancels it
#pragma once

#include <koro/Components/Component.h>

#include <functional>

namespace koro
{

class TimerComponent : public Component
{
public:
    enum class Mode
    {
        Once,
        Repeat
    };

    /// A repeating timer keeps its average rate: one shorter than a step fires several times in each.
    TimerComponent(ComponentInit& init, float seconds, Mode mode, std::function<void()> callback);

    float GetSecondsLeft() const { return static_cast<float>(mSecondsLeft); }

    void Update(float deltaTime) override;

private:
    std::function<void()> mCallback;
    double mSecondsLeft;
    float mPeriod;
    Mode mMode;
};

}  // namespace koro
