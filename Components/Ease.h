// The curves that a tween can follow. In starts slowly, Out ends slowly, and InOut does both.
//
//     const float height = Lerp(0, 2, ApplyEase(Ease::OutBounce, seconds / 1.5f));
#pragma once

#include <cstdint>

namespace koro
{

// clang-format off
enum class Ease : std::uint8_t
{
    Linear,
    InSine, OutSine, InOutSine,
    InQuad, OutQuad, InOutQuad,
    InCubic, OutCubic, InOutCubic,
    InQuint, OutQuint, InOutQuint,
    InCirc, OutCirc, InOutCirc,
    InBack, OutBack, InOutBack,           ///< Goes a tenth too far and comes back.
    InElastic, OutElastic, InOutElastic,  ///< Swings about the end like a spring.
    InBounce, OutBounce, InOutBounce
};
// clang-format on

/// Exactly 0 up to t = 0 and exactly 1 from t = 1 on. Back and Elastic leave that range in between.
float ApplyEase(Ease ease, float t);

}  // namespace koro
