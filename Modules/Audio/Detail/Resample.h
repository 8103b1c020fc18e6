// Reads a sound at another rate, along the Catmull-Rom curve through its samples.
#pragma once

#include <koro/Commons/Math/Detail/Float4.h>

#include <cstdint>
#include <span>

namespace koro
{

/// Places in a sound are counted in parts of this.
inline constexpr std::uint64_t kWholeFrame = std::uint64_t{1} << 32;
inline constexpr std::size_t kFramesInGroup = 4;

/// The curve through four samples, at `t` of the way from b to c. It takes floats, or several of them at a time; eight
/// can be passed only by reference.
template <class Sample>
[[gnu::always_inline]] inline void FollowCurve(const Sample& a, const Sample& b, const Sample& c, const Sample& d,
                                               const Sample& t, Sample& result)
{
    const Sample cubic = (b - c) * 3.0f + (d - a), square = (a - b) + (c - b) - cubic;
    result = b + t * 0.5f * (c - a + t * (square + t * cubic));
}

template <class Sample>
[[gnu::always_inline]] inline Sample CurveThrough(Sample a, Sample b, Sample c, Sample d, Sample t)
{
    Sample result{};
    FollowCurve(a, b, c, d, t, result);
    return result;
}

/// Fills `samples`, which are whole groups of frames, by reading `source` every `stride` from `place` on. The curve
/// takes one frame before a place and two after, so `source` starts a frame early.
void ResampleMono(const float* source, std::uint64_t place, std::uint64_t stride, std::span<float> samples);
void ResampleStereo(const float* source, std::uint64_t place, std::uint64_t stride, std::span<float> samples);

inline detail::Float4 LoadFour(const float* samples)
{
    detail::Float4 four;
    std::memcpy(static_cast<void*>(&four), samples, sizeof four);
    return four;
}

inline void StoreFour(float* samples, detail::Float4 four)
{
    std::memcpy(samples, &four, sizeof four);
}

}  // namespace koro
