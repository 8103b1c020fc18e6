// Measures the time between frames, and sleeps when swapping did not wait for the display, as happens when the window
// is covered or vsync is off. Without it such a game would take a whole core.
#pragma once

#include <chrono>

namespace koro
{

class FramePacer
{
public:
    /// Waits until about 1 / `refreshRate` seconds have passed since the last call, and returns how long it was.
    double WaitForNextFrame(int refreshRate);

    /// Averaged over the last half second.
    float GetFrameRate() const { return mFrameRate; }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point mLastFrame = Clock::now();
    double mTalliedSeconds = 0;
    int mTalliedFrames = 0;
    float mFrameRate = 60;
};

}  // namespace koro
