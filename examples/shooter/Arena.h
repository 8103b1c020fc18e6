// The floor, the walls, the light and the camera. All play is in the plane y = 0, a little above the floor.
#pragma once

#include <koro/Koro.h>

namespace shooter
{

using namespace koro;

/// From the middle to the far right corner, in metres.
inline constexpr Vector3 kCorner{22, 0, 13};
/// The window that the camera and the UI are laid out for.
inline constexpr Vector2 kLayoutSize{960, 540};

// Physics layers, which decide what each kind of shot can hit.
inline constexpr int kWallLayer = 0, kShipLayer = 1, kEnemyLayer = 2;

inline constexpr Color kCyan = Color::FromHex(0x3CE1FF), kPink = Color::FromHex(0xFF328C),
                       kAmber = Color::FromHex(0xFF961E), kViolet = Color::FromHex(0xA05AFF),
                       kGreen = Color::FromHex(0x6EFF6E);

/// Headings run clockwise from straight up the screen.
inline Vector3 ToDirection(Angle heading)
{
    return {Sin(heading), 0, Cos(heading)};
}

inline Angle ToHeading(Vector3 direction)
{
    return Atan2(direction.x, direction.z);
}

/// The nearest place that is at least `margin` metres from every wall.
inline Vector3 KeepInside(Vector3 place, float margin)
{
    const Vector3 limit = kCorner - Vector3{margin, 0, margin};
    return Clamp(place, -limit, limit);
}

class Arena : public Actor
{
public:
    explicit Arena(ActorInit& init);

private:
    void AddWall(Vector3 middle, Vector3 size);
};

}  // namespace shooter
