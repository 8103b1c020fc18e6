// Two players on a split screen, and a big screen in their world that shows a third camera's picture, itself included.
// One walks with W, A and D, and the other with the arrow keys. A click on either half makes a die spin.
#include <koro/Koro.h>

using namespace koro;

namespace
{

struct Controls
{
    Key forward;
    Key left;
    Key right;
};

class Player : public Actor
{
public:
    Player(ActorInit& init, Vector3 position, Color tint, Controls controls, Rect viewport)
        : Actor(init), mControls(controls)
    {
        AddComponent<MeshComponent>(GetAssets().LoadModel("mascot.glb"))->SetTint(tint);
        mAnimator = AddComponent<AnimatorComponent>("Idle");
        mAnimator->SetRootMotion(RootMotion::MoveActor);
        SetPosition(position);
        LookAt({0, 0, 6});

        const Handle<Camera> camera = GetWorld().Spawn<Camera>(Vector3{0, 2.2f, -4});
        camera->SetParent(this);
        camera->SetTarget(this, {0, 1.6f, 0});
        camera->SetViewport(viewport);
    }

    void UpdateActor(float deltaTime) override
    {
        Rotate(Vector3::UnitY(), Degrees(120) * GetInput().GetAxis(mControls.left, mControls.right) * deltaTime);
        mAnimator->Play(GetInput().IsHeld(mControls.forward) ? "Walk" : "Idle", 0.2f);
    }

private:
    Controls mControls;
    Handle<AnimatorComponent> mAnimator;
};

class BigScreen : public Actor
{
public:
    BigScreen(ActorInit& init, const TextureRef& picture) : Actor(init)
    {
        SetPosition({0, 3, 7});
        SetScale({6.8f, 4, 0.3f});
        AddComponent<MeshComponent>(Primitives::CreateCube(), Material{.color = Color::FromHex(0x20242E)});

        const Handle<Actor> glass = GetWorld().Spawn<Actor>();
        glass->SetPosition({0, 3, 6.8f});
        glass->Rotate(Vector3::UnitX(), Degrees(-90));
        glass->AddComponent<MeshComponent>(Primitives::CreatePlane(6.4f, 3.6f),
                                           Material{.texture = picture, .shading = Shading::Unlit});
    }
};

class Pointer : public Actor
{
public:
    using Actor::Actor;

    void UpdateActor(float deltaTime) override
    {
        if (GetInput().WasPressed(Key::Escape)) GetWorld().Quit();
        if (GetInput().WasPressed(MouseButton::Left))
            if (const auto hit = GetWorld().Pick(GetInput().GetMousePosition())) mDie = hit->actor.As<Saikoro>();
        if (mDie) mDie->Rotate(Vector3::UnitY(), Degrees(360) * deltaTime);
    }

private:
    Handle<Saikoro> mDie;
};

void SetUp(World& world)
{
    world.Spawn<Sky>();
    world.Spawn<Fog>(150.0f);
    world.Spawn<Actor>()->AddComponent<MeshComponent>(Primitives::CreatePlane(400),
                                                      Material{.color = Color::FromHex(0x5E9C76), .specular = 0});
    for (int i = 0; i < 14; ++i)
    {
        const Handle<Saikoro> die = world.Spawn<Saikoro>();
        die->SetPosition({(i % 2 == 0 ? -1.0f : 1.0f) * world.GetRandom().Float(3.5f, 9), 0.5f, float(i)});
        die->Rotate(Vector3::UnitY(), Degrees(37 * i));
    }

    // The gap between the viewports is black.
    world.Spawn<Player>(Vector3{-1.2f, 0, 0}, Color::White(), Controls{Key::W, Key::A, Key::D}, Rect{0, 0, 0.498f, 1});
    world.Spawn<Player>(Vector3{2, 0, 1.5f}, Color::FromHex(0x9FC8FF), Controls{Key::Up, Key::Left, Key::Right},
                        Rect{0.502f, 0, 0.498f, 1});

    const Handle<Camera> crane = world.Spawn<Camera>(Vector3{-3, 3, -4});
    crane->LookAt({0, 2, 4});
    world.Spawn<BigScreen>(crane->RenderToTexture(640, 360));
    world.Spawn<Pointer>();
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Cameras"}, SetUp);
}
