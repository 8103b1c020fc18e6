// Animated characters: clips and cross-fades, root motion, a morph target and an actor held in a hand.
// The arrow keys walk, and Space waves.
#include <koro/Koro.h>

using namespace koro;

namespace
{

class Mascot : public Actor
{
public:
    explicit Mascot(ActorInit& init) : Actor(init)
    {
        AddComponent<MeshComponent>(GetAssets().LoadModel("mascot.glb"));
        mAnimator = AddComponent<AnimatorComponent>("Idle");
        mAnimator->SetRootMotion(RootMotion::MoveActor);  // the walk itself carries the actor forward
    }

protected:
    Handle<AnimatorComponent> mAnimator;
};

class Player : public Mascot
{
public:
    explicit Player(ActorInit& init) : Mascot(init)
    {
        const Handle<Actor> die = GetWorld().Spawn<Saikoro>();
        die->SetParent(mAnimator->GetJoint("Hand.L"));
        die->SetTransform({.position = {0, -0.06f, 0.1f}, .scale = {0.16f, 0.16f, 0.16f}});
        LookAt({-1, 0, -3});
        Wave();
    }

    void UpdateActor(float deltaTime) override
    {
        const Input& input = GetInput();
        if (input.WasPressed(Key::Escape)) GetWorld().Quit();
        if (input.WasPressed(Key::Space)) Wave();
        if (input.IsHeld(Key::Left)) Rotate(Vector3::UnitY(), Degrees(-180) * deltaTime);
        if (input.IsHeld(Key::Right)) Rotate(Vector3::UnitY(), Degrees(180) * deltaTime);

        const bool isWaving = mAnimator->IsPlaying("Wave");
        if (input.IsHeld(Key::Up))
            mAnimator->Play("Walk", 0.2f);
        else if (!isWaving)
            mAnimator->Play("Idle", 0.3f);

        mSmile = Clamp(mSmile + (isWaving ? 4 : -2) * deltaTime, 0.0f, 1.0f);
        mAnimator->SetMorphWeight("Smile", mSmile);
    }

private:
    void Wave() { mAnimator->PlayOnce("Wave", 0.25f); }

    float mSmile = 0;
};

/// Walks in a circle about the origin.
class Marcher : public Mascot
{
public:
    Marcher(ActorInit& init, float radius, Angle place) : Mascot(init), mRadius(radius)
    {
        SetRotation(Quaternion(Vector3::UnitY(), place));
        SetPosition(GetRight() * -radius);
        mAnimator->Play("Walk");
        mAnimator->SetTime(GetWorld().GetRandom().Float());
    }

    // The walk covers a metre a second.
    void UpdateActor(float deltaTime) override { Rotate(Vector3::UnitY(), Radians(deltaTime / mRadius)); }

private:
    float mRadius;
};

void SetUp(World& world)
{
    world.SetClearColor(Color::FromHex(0xA8CBE8));
    world.Spawn<DirectionalLight>(Vector3{0.5f, -0.9f, 1});
    world.Spawn<Camera>(Vector3{0, 1.7f, -2.6f})->SetTarget(world.Spawn<Player>(), {0, 0.8f, 0});
    world.Spawn<Actor>()->AddComponent<MeshComponent>(Primitives::CreatePlane(400),
                                                      Material{.color = Color::FromHex(0x5E9C76), .specular = 0});
    for (int radius = 5; radius <= 11; radius += 3)
        for (int i = 0; i < 3 * radius; ++i)
            world.Spawn<Marcher>(float(radius), Degrees(120.0f * float(i) / float(radius)));
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Animation"}, SetUp);
}
