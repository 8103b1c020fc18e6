// A scripted player of the shooter. It looks at the arena as a person would, and acts only through injected input.
#pragma once

#include "../../../examples/shooter/Battle.h"
#include "../../../examples/shooter/Shots.h"

namespace shooter
{

enum class Device
{
    Keyboard,
    Gamepad,
    Mouse  ///< To aim, with the keyboard to fly.
};

class Pilot
{
public:
    Pilot(World& world, Device device) : mWorld(world), mInput(world.GetInput()), mDevice(device) {}

    void Tap(Key key, GamepadButton button) { mDevice == Device::Gamepad ? Tap(button) : Tap(key); }

    /// Dodges and shoots. It makes up its mind ten times a second.
    void Fight(const Ship& ship)
    {
        if (mWorld.GetStepCount() % 6 != 0) return;
        const Vector3 here = ship.GetPosition();
        const Handle<Enemy> target = FindNearestEnemy(mWorld, here);
        const Vector3 goal =
            target ? target->GetPosition() + Normalize(here - target->GetPosition()) * 10 : Vector3{0, 0, -9};
        const std::vector<Threat> threats = FindThreats(here);

        Vector3 best;
        float least = kInfinity;
        for (int i = 0; i <= 8; ++i)
        {
            const Vector3 way = i == 8 ? Vector3{} : ToDirection(Degrees(45) * i);
            const Vector3 velocity = (KeepInside(here + way * (Ship::kSpeed * kForesight), 0.8f) - here) / kForesight;
            const float cost = RateDanger(threats, velocity) + Distance(here + velocity * 0.1f, KeepInside(goal, 3));
            if (cost >= least) continue;
            least = cost;
            best = way;
        }
        Steer(best);
        Aim(target ? target->GetPosition() - here : Vector3{}, here);
        if (least > 60) Tap(Key::Space, GamepadButton::LeftTrigger);
        if (target) Tap(Key::E, GamepadButton::RightTrigger);
    }

    /// Flies at the enemy, and never fires.
    void Blunder(const Ship& ship)
    {
        const Handle<Enemy> target = FindNearestEnemy(mWorld, ship.GetPosition());
        Steer(target && ship.GetComponent<BodyComponent>()->IsEnabled() ? target->GetPosition() - ship.GetPosition()
                                                                        : Vector3{});
    }

    void LetGo()
    {
        Steer({});
        Aim({}, {});
    }

private:
    /// Seconds.
    static constexpr float kForesight = 0.25f;

    struct Threat
    {
        Vector3 offset, velocity;
        float reach;
    };

    std::vector<Threat> FindThreats(Vector3 here) const
    {
        std::vector<Threat> threats;
        for (const Handle<Bullet>& bullet : mWorld.FindAll<Bullet>())
            if (const Vector3 offset = bullet->GetPosition() - here; LengthSquared(offset) < 25)
                threats.push_back(
                    {offset, bullet->GetComponent<ProjectileComponent>()->GetVelocity(), Bullet::kRadius});
        for (const Handle<Enemy>& enemy : mWorld.FindAll<Enemy>())
            threats.push_back({enemy->GetPosition() - here, enemy.As<Dart>() ? enemy->GetForward() * 5 : Vector3{},
                               enemy->GetRadius() + 0.5f});
        return threats;
    }

    /// By how closely, and how soon, each threat would pass.
    static float RateDanger(const std::vector<Threat>& threats, Vector3 velocity)
    {
        float worst = 0;
        for (const Threat& threat : threats)
        {
            const Vector3 closing = threat.velocity - velocity;
            const float when =
                Clamp(-Dot(threat.offset, closing) / Max(LengthSquared(closing), 0.01f), 0.03f, kForesight);
            const float gap = Length(threat.offset + closing * when) - threat.reach - Ship::kRadius;
            if (gap < 0.7f) worst = Max(worst, (0.7f - gap) * (0.7f - gap) * 200 * (1 - 2 * when));
        }
        return worst;
    }

    template <class Control>
    void Tap(Control control)
    {
        mInput.Press(control);
        mInput.Release(control);
    }

    template <class Control>
    void Hold(Control control, bool isDown)
    {
        isDown ? mInput.Press(control) : mInput.Release(control);
    }

    /// With a stick, or with the nearest of the eight ways that four keys have.
    void Point(Vector3 direction, GamepadStick stick, Key left, Key right, Key down, Key up)
    {
        const Vector3 way = Normalize(direction);
        if (mDevice == Device::Gamepad) return mInput.MoveStick(stick, {way.x, way.z});
        Hold(left, way.x < -0.38f);
        Hold(right, way.x > 0.38f);
        Hold(down, way.z < -0.38f);
        Hold(up, way.z > 0.38f);
    }

    void Steer(Vector3 way) { Point(way, GamepadStick::Left, Key::A, Key::D, Key::S, Key::W); }

    void Aim(Vector3 way, Vector3 here)
    {
        if (mDevice != Device::Mouse) return Point(way, GamepadStick::Right, Key::Left, Key::Right, Key::Down, Key::Up);
        mInput.MoveMouseTo(mWorld.GetActiveCamera()->WorldToScreen(here + way).pixel);
        Hold(MouseButton::Left, way != Vector3::Zero());
    }

    World& mWorld;
    Input& mInput;
    Device mDevice;
};

}  // namespace shooter
