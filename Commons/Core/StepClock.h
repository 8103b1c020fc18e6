// Turns the uneven time between frames into whole steps of 1/60 s. What is left over says how far to draw between
// the last two steps, so that motion looks even at any frame rate.
#pragma once

namespace koro
{

class StepClock
{
public:
    static constexpr double kStepSeconds = 1.0 / 60;
    /// After a stall the game drops the lost time rather than racing to catch up.
    static constexpr int kMaxStepsPerFrame = 5;

    /// How many steps to run now that `seconds` more have passed.
    int Advance(double seconds);

    /// 0 draws the step before the latest; 1 draws the latest.
    float GetBlend() const { return static_cast<float>(mUnspentSteps); }

private:
    double mUnspentSteps = 0;
};

}  // namespace koro
