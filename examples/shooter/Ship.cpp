#include "Ship.h"

#include "Effects.h"
#include "Enemies.h"
#include "Shots.h"

namespace shooter
{
namespace
{

Vector3 OntoFloor(Vector2 stick)
{
    return {stick.x, 0, stick.y};
}

}  // namespace

Ship::Ship(ActorInit& init) : Actor(init)
{
    SetPosition({0, 0, -7});
    AddComponent<MeshComponent>(GetAssets().LoadModel("shooter/ship.obj"));
    AddGlow(*this, "shooter/halo.png", 4, kCyan.WithAlpha(0.4f));
    AddTrail(*this, kCyan.WithAlpha(0.5f), 0.6f, {0, 0, -0.6f});
    GetWorld().Spawn<PointLight>(Vector3{0, 2, 0}, kCyan, 4.0f, 8.0f)->SetParent(*this);
    mBubble = AddGlow(*this, "shooter/ring.png", 3);
    mBubble->SetVisible(false);
    mBody = AddComponent<BodyComponent>(
        BodySettings{.collider = Collider::CreateSphere(kRadius), .kind = BodyKind::Kinematic, .layer = kShipLayer});
}

void Ship::UpdateActor(float deltaTime)
{
    mSwarmCharge = Min(mSwarmCharge + deltaTime / 5, 1.0f);
    mDashCharge = Min(mDashCharge + deltaTime, 1.0f);
    mReloadSeconds -= deltaTime;
    mSafeSeconds -= deltaTime;
    Fly(deltaTime);
    mBody->SetEnabled(mSafeSeconds <= 0);  // bullets pass through a body that is off
    mBubble->SetVisible(mSafeSeconds > 0);

    const Vector3 aim = ReadAim();
    const bool isFiring = aim != Vector3::Zero();
    const Vector3 facing = isFiring ? aim : mVelocity;
    // The turn takes a moment, which lets four keys sweep their fire over the directions between their eight.
    const Angle most = Degrees(800) * deltaTime;
    if (facing != Vector3::Zero()) mHeading += Clamp((ToHeading(facing) - mHeading).Wrapped(), -most, most);
    SetRotation(Quaternion::FromEuler(mHeading, {}, Degrees(-3) * Dot(mVelocity, ToDirection(mHeading + Degrees(90)))));

    if (isFiring && mReloadSeconds <= 0) Fire();
    if (GetInput().IsHeld("swarm") && mSwarmCharge == 1) LaunchSwarm();
}

void Ship::Fly(float deltaTime)
{
    const Vector3 move = OntoFloor(GetInput().GetVector("move"));
    mVelocity = MoveTowards(mVelocity, move * kSpeed, 110 * deltaTime);
    if (GetInput().WasPressed("dash") && mDashCharge == 1)
    {
        mVelocity = (move == Vector3::Zero() ? ToDirection(mHeading) : Normalize(move)) * 34;
        mDashCharge = 0;
        mSafeSeconds = Max(mSafeSeconds, 0.4f);
        ShowRing(GetWorld(), GetPosition(), kCyan, 1, 4, 0.3f);
        GetAudio().Play("shooter/dash.wav");
    }
    SetPosition(KeepInside(GetPosition() + mVelocity * deltaTime, 0.8f));
}

Vector3 Ship::ReadAim() const
{
    const Input& input = GetInput();
    if (!input.IsHeld(MouseButton::Left)) return OntoFloor(input.GetVector("aim"));
    const Ray ray = GetWorld().GetActiveCamera()->ScreenToRay(input.GetMousePosition());
    const std::optional<float> distance = Intersect(ray, Plane3{});
    return distance ? ray.GetPoint(*distance) - GetPosition() : Vector3::Zero();
}

void Ship::Fire()
{
    mReloadSeconds = 0.11f;
    for (int gun = 0; gun < mGuns; ++gun)
        GetWorld().Spawn<Bolt>(GetPosition(), mHeading + Degrees(2.5f) * (2 * gun + 1 - mGuns));
    GetAudio().Play("shooter/shot.wav");
}

void Ship::LaunchSwarm()
{
    mSwarmCharge = 0;
    const std::vector<Handle<Enemy>> enemies = GetWorld().FindAll<Enemy>();
    for (std::size_t i = 0; i < 10; ++i)
        GetWorld().Spawn<Missile>(GetPosition(), mHeading + Degrees(36) * i,
                                  enemies.empty() ? Handle<Enemy>{} : enemies[i % enemies.size()]);
    GetAudio().Play("shooter/swarm.ogg");
}

void Ship::Hurt()
{
    if (mSafeSeconds > 0) return;
    mSafeSeconds = 2;
    ClearBullets(GetWorld(), GetPosition(), 5);
    Explode(GetWorld(), GetPosition(), Color::White(), 1.7f);
    GetAudio().Play("shooter/hurt.ogg");
    GetInput().Rumble(0.8f, 0.3f);
    if (--mShields == 0) Destroy();
}

void Ship::Refit(int guns)
{
    mShields = Min(mShields + 1, kMaxShields);
    mGuns = guns;
}

}  // namespace shooter
