#include <koro/Math/Angle.h>

namespace koro
{

Angle Angle::Wrapped() const
{
    const float degrees = std::remainder(mDegrees, 360.0f);
    return Angle(degrees == -180 ? 180 : degrees);
}

Angle Atan2(float y, float x)
{
    // Adding zero turns -0 into +0, which std::atan2 would put half a turn or a whole turn away.
    return Radians(std::atan2(y + 0.0f, x + 0.0f));
}

Angle Acos(float cosine)
{
    return Radians(std::acos(Clamp(cosine, -1, 1)));
}

Angle Asin(float sine)
{
    return Radians(std::asin(Clamp(sine, -1, 1)));
}

}  // namespace koro
