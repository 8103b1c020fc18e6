#include <koro/Modules/Audio/Detail/SoundChannel.h>

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Core/StepClock.h>
#include <koro/Modules/Audio/Detail/Resample.h>
#include <koro/Modules/Audio/Detail/SoundStream.h>

#include <algorithm>
#include <cmath>

namespace koro
{

namespace
{

// These three are plain loops, which a compiler does for as many frames at a time as the processor can.

KORO_HOT_LOOP void ConvertSamples(const std::int16_t* from, std::span<float> samples)
{
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = static_cast<float>(from[i]) / 32768;
}

/// Adds samples to both sides of `mix`. The gains change by `slope` before each frame.
KORO_HOT_LOOP void SpreadMono(const float* samples, Vector4 gains, Vector4 slope, std::span<float> mix)
{
    float* out = mix.data();
    for (int frames = static_cast<int>(mix.size() / 2), frame = 1; frame <= frames; ++frame, ++samples, out += 2)
    {
        const float sample = *samples, left = gains.x + slope.x * static_cast<float>(frame),
                    right = gains.y + slope.y * static_cast<float>(frame);
        out[0] += sample * left;
        out[1] += sample * right;
    }
}

KORO_HOT_LOOP void SpreadStereo(const float* samples, Vector4 gains, Vector4 slope, std::span<float> mix)
{
    float* out = mix.data();
    for (int frames = static_cast<int>(mix.size() / 2), frame = 1; frame <= frames; ++frame, samples += 2, out += 2)
    {
        const Vector4 now = gains + slope * static_cast<float>(frame);
        const float left = samples[0], right = samples[1];
        out[0] += left * now.x + right * now.z;
        out[1] += left * now.y + right * now.w;
    }
}

}  // namespace

void SoundChannel::Start(std::shared_ptr<const SoundData> sound, std::shared_ptr<SoundStream> stream,
                         std::int64_t frame, bool loops)
{
    mSound = std::move(sound);
    mStream = std::move(stream);
    mLoops = loops;
    mFrame = frame;
    mFraction = 0;
    mGains = mGoal = {};
    mSlideFrames = 0;
}

void SoundChannel::Clear()
{
    mSound.reset();
    mStream.reset();
}

bool SoundChannel::HasRunOut() const
{
    if (mStream) return mStream->HasEnded() && mFrame >= mStream->GetEndFrame();
    return !mLoops && mFrame >= mSound->frames;
}

std::uint64_t SoundChannel::GetStride(int mixRate) const
{
    return static_cast<std::uint64_t>(double{wanted.pitch} * mSound->sampleRate / mixRate * double{kWholeFrame});
}

std::int64_t SoundChannel::GetEndOfNeed(std::size_t mixFrames, int mixRate) const
{
    return mFrame + static_cast<std::int64_t>((mFraction + GetStride(mixRate) * mixFrames) >> 32) + 3;
}

void SoundChannel::AddTo(std::span<float> mix, int mixRate, std::vector<float>& scratch)
{
    const std::size_t frames = mix.size() / 2, channels = static_cast<std::size_t>(mSound->channels);
    const std::int64_t end = GetEndOfNeed(frames, mixRate);
    if (HasRunOut() || (mStream && mStream->Lacks(end)))
    {
        mGains = mGoal = {};  // it will rise again
        return;
    }

    // The work is done on whole groups of frames, so the last group may run past the mix.
    const std::size_t padded = (frames + kFramesInGroup - 1) / kFramesInGroup * kFramesInGroup;
    const std::size_t sourceCount =
        static_cast<std::size_t>(GetEndOfNeed(padded, mixRate) - GetFirstNeededFrame()) * channels;
    scratch.resize(std::max(scratch.size(), sourceCount + (padded + kFramesInGroup) * channels));
    const std::span<float> source(scratch.data(), sourceCount);
    Gather(source);

    const std::uint64_t stride = GetStride(mixRate);
    const bool isAsRecorded = stride == kWholeFrame && mFraction == 0;
    const std::span<float> samples(&scratch[isAsRecorded ? channels : sourceCount], padded * channels);
    if (!isAsRecorded) (channels == 1 ? ResampleMono : ResampleStereo)(source.data(), mFraction, stride, samples);

    AimGains(mixRate);
    const std::size_t sliding = std::min(frames, mSlideFrames);
    const auto spread = channels == 1 ? SpreadMono : SpreadStereo;
    if (sliding > 0)
    {
        const Vector4 slope = (mGoal - mGains) / static_cast<float>(mSlideFrames);
        spread(samples.data(), mGains, slope, mix.first(2 * sliding));
        mSlideFrames -= sliding;
        mGains = mSlideFrames == 0 ? mGoal : mGains + slope * static_cast<float>(sliding);
    }
    if (sliding < frames) spread(&samples[sliding * channels], mGains, {}, mix.subspan(2 * sliding));
    const std::uint64_t place = mFraction + stride * frames;
    mFrame += static_cast<std::int64_t>(place >> 32);
    mFraction = static_cast<std::uint32_t>(place);
}

/// From the first needed frame on, round a loop's seam, and with silence outside the sound.
void SoundChannel::Gather(std::span<float> samples) const
{
    const std::span<const std::int16_t> stored = mStream ? mStream->GetSamples() : mSound->samples;
    std::int64_t index = (GetFirstNeededFrame() - (mStream ? mStream->GetFirstFrame() : 0)) * mSound->channels;
    for (; index < 0 && !samples.empty(); ++index, samples = samples.subspan(1)) samples[0] = 0;
    while (!samples.empty())
    {
        if (mLoops && !mStream) index %= std::ssize(stored);
        if (index >= std::ssize(stored)) break;
        const std::size_t count = std::min(samples.size(), stored.size() - static_cast<std::size_t>(index));
        ConvertSamples(stored.data() + index, samples.first(count));
        samples = samples.subspan(count);
        index += static_cast<std::int64_t>(count);
    }
    std::fill(samples.begin(), samples.end(), 0.0f);
}

void SoundChannel::AimGains(int mixRate)
{
    constexpr float kHighestGain = 16;
    const float gain = Min(wanted.gain, kHighestGain), side = Clamp(wanted.side, -1, 1);
    // The squares add up to the same on any side, and so does the power that is heard.
    const float left = gain * std::sqrt((1 - side) / 2), right = gain * std::sqrt((1 + side) / 2);
    const float point = wanted.focus / 2, direct = gain * (1 - wanted.focus);
    const Gains goal = mSound->channels == 1
                           ? Gains{left, right, 0, 0}
                           : Gains{direct + left * point, right * point, left * point, direct + right * point};
    if (goal == mGoal) return;
    mGoal = goal;
    // A sound's own beginning must keep its attack.
    const bool isAtStart = mFrame == 0 && mFraction == 0;
    mSlideFrames = isAtStart ? 0 : static_cast<std::size_t>(mixRate * StepClock::kStepSeconds);
    if (isAtStart) mGains = goal;
}

}  // namespace koro
