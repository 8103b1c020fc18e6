#include "Props.h"

namespace platformer
{

constexpr Color kGold = Color::FromHex(0xFFD84A);

Prop::Prop(ActorInit& init, const Transform& place, const std::string& model) : Actor(init)
{
    SetTransform(place);
    mLook->SetParent(this);
    mLook->AddComponent<MeshComponent>(GetAssets().LoadModel("platformer/" + model + ".glb"));
}

void Prop::Patrol(std::vector<Vector3> path)
{
    if (path.empty()) return;
    path.insert(path.begin(), GetPosition());
    const auto moveAlong = [this, path](float legs) {
        const std::size_t leg = Min(static_cast<std::size_t>(legs), path.size() - 2);
        SetPosition(Lerp(path[leg], path[leg + 1], legs - static_cast<float>(leg)));
    };
    TweenValue(0, static_cast<float>(path.size() - 1), 3.2f, moveAlong,
               {.ease = Ease::InOutSine, .repeat = kRepeatForever, .yoyo = true});
}

void Prop::Sense(const Collider& volume)
{
    AddComponent<TriggerComponent>(volume, [this](const BodyTouch& touch) {
        if (const Handle<Hero> hero = touch.actor.As<Hero>()) OnTouch(*hero);
    });
}

void Prop::Spin(Vector3 axis, float secondsPerTurn)
{
    mLook->Rotate(axis, Degrees(25) * GetPosition().z);  // so that a row of them ripples
    mLook->TweenTurn(axis, Degrees(360), secondsPerTurn, {.ease = Ease::Linear, .repeat = kRepeatForever});
}

void Prop::Sparkle(int count, Color color, const char* sound)
{
    GetAudio().Play(sound);
    BurstParticles(GetWorld(), GetPosition(), count,
                   {.lifetime = {0.4f, 0.9f},
                    .speed = {2, 7},
                    .gravity = {0, 2, 0},
                    .drag = 3,
                    .size = {0.3f, 0},
                    .color = color});
}

Coin::Coin(ActorInit& init, const Transform& place) : Prop(init, place, "coin")
{
    Sense(Collider::CreateSphere(0.65f));
    Spin(Vector3::UnitY(), 2);
}

void Coin::OnTouch(Hero& hero)
{
    ++hero.tally.coins;
    Sparkle(16, kGold, "platformer/coin.ogg");
    Destroy();
}

Gem::Gem(ActorInit& init, const Transform& place) : Prop(init, place, "gem")
{
    Sense(Collider::CreateSphere(0.7f));
    Spin(Vector3::UnitY(), 3);
}

void Gem::OnTouch(Hero& hero)
{
    ++hero.tally.gems;
    Sparkle(50, Color::FromHex(0xD49BFF), "platformer/gem.ogg");
    Destroy();
}

Platform::Platform(ActorInit& init, const Transform& place) : Prop(init, place, "platform")
{
    AddComponent<BodyComponent>(Collider::CreateBox({3.2f, 0.4f, 3.2f}).At({0, -0.2f, 0}), BodyKind::Kinematic);
}

// A hazard's volume is smaller than it looks, so that a near miss is a miss.
Hazard::Hazard(ActorInit& init, const Transform& place, bool isSaw) : Prop(init, place, isSaw ? "saw" : "spikes")
{
    Sense(isSaw ? Collider::CreateBox({1, 1, 0.2f}) : Collider::CreateBox({1, 0.8f, 0.6f}));
    if (isSaw) Spin(Vector3::UnitZ(), 0.7f);
}

Spring::Spring(ActorInit& init, const Transform& place) : Prop(init, place, "spring")
{
    Sense(Collider::CreateBox({1.3f, 1.2f, 1.3f}));
}

void Spring::OnTouch(Hero& hero)
{
    hero.Bounce();
    GetAudio().Play("platformer/spring.ogg");
    mLook->SetScale({1.4f, 0.4f, 1.4f});
    mLook->TweenScale(1, 0.8f, {.ease = Ease::OutElastic});
}

Checkpoint::Checkpoint(ActorInit& init, const Transform& place) : Prop(init, place, "flag")
{
    Sense(Collider::CreateBox({14, 4, 3}).At({0, 2, 0}));  // right across its island
}

void Checkpoint::OnTouch(Hero& hero)
{
    hero.SetCheckpoint(GetPosition() + GetRight());
    if (std::exchange(mIsReached, true)) return;
    hero.tally.hearts = Min(hero.tally.hearts + 1, kMaxHearts);
    mLook->TweenTint(kGold, 0.3f);
    mLook->TweenTurn(Vector3::UnitY(), Degrees(720), 1, {.ease = Ease::OutCubic});
    Sparkle(30, Color::White(), "platformer/checkpoint.ogg");
}

Goal::Goal(ActorInit& init, const Transform& place) : Prop(init, place, "star")
{
    Sense(Collider::CreateSphere(1.1f));
    Spin(Vector3::UnitY(), 3);
    AddComponent<ParticleComponent>(
        ParticleConfig{.rate = 14, .radius = 1, .speed = 0.6f, .size = {0, 0.25f, 0}, .color = kGold});
}

void Goal::OnTouch(Hero& hero)
{
    hero.tally.hasWon = true;
    Sparkle(250, kGold, "platformer/win.ogg");
    Destroy();
}

}  // namespace platformer
