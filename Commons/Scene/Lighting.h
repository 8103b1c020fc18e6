// The light in a scene, as plain data. Amounts here are linear, so they can be added and multiplied.
#pragma once

#include <koro/Math/Color.h>
#include <koro/Math/Vector3.h>

namespace koro
{

/// An sRGB colour at a linear intensity, as an amount of light. Throws if either is negative or not finite.
Vector3 ToLight(Color color, float intensity);

struct Sun
{
    Vector3 light{0.7f, 0.7f, 0.7f};
    /// The way the light travels: by default down, forward and to the right.
    Vector3 direction{0.36f, -0.8f, 0.48f};
};

struct Lighting
{
    Vector3 ambient{0.3f, 0.3f, 0.3f};
    Sun sun;
};

}  // namespace koro
