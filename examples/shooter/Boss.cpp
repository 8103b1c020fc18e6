#include "Boss.h"

namespace shooter
{
namespace
{

constexpr int kBraids = 10;
constexpr const char* kStrands[] = {"shooter/pink.png", "shooter/violet.png", "shooter/pink.png", "shooter/violet.png",
                                    "shooter/blue.png"};

}  // namespace

Boss::Boss(ActorInit& init)
    : Enemy(init, {}, {.model = "shooter/boss.obj", .color = kViolet, .radius = 2.8f, .health = 1000, .points = 3000})
{
    GetWorld().Spawn<PointLight>(Vector3{0, 4, 0}, kPink, 3.0f, 20.0f)->SetParent(*this);
    Every(0.1f, [this] { FireBraids(); });
    Every(2.5f, [this] { FireExtras(); });
}

void Boss::Fight(float /*deltaTime*/)
{
    // It sways slowly enough for the ship to follow its lane.
    SetRotation({Vector3::UnitY(), Degrees(26) * Sin(Degrees(24) * mAge)});
}

void Boss::FireBraids()
{
    Angle twist = Degrees(130) * mAge;
    for (const char* strand : kStrands)
    {
        FireFan(ToHeading(GetForward()) + Degrees(5) * Sin(twist), kBraids, Degrees(360) / kBraids, 3.1f, strand);
        twist += Degrees(360) / std::size(kStrands);
    }
}

void Boss::FireExtras()
{
    const Angle toShip = ToHeading(GetWayToShip());
    FireFan(toShip, 25, Degrees(360) / 25, 5, "shooter/amber.png");
    GetAudio().Play("shooter/volley.wav", {.volume = 2, .pitch = 0.6f});
    if (GetHealthShare() < 0.65f)
        for (const float side : {-70.0f, 70.0f}) GetWorld().Spawn<Dart>(ToDirection(toShip + Degrees(side)) * 5);
    if (GetHealthShare() < 0.3f)
        for (const float speed : {7.0f, 8.0f, 9.0f}) FireFan(toShip, 3, Degrees(16), speed, "shooter/green.png");
}

}  // namespace shooter
