// The dice sample: four dice, one in each shading, under a banner. W A S D move and the arrow keys look around.
#include <koro/Koro.h>

using namespace koro;

namespace
{

class Player : public Camera
{
public:
    explicit Player(ActorInit& init) : Camera(init, {0, 1.7f, -7})
    {
        SetPerspective(Degrees(36));
        LookAt({0, 0.3f, 0});
        AddComponent<FlyComponent>();
    }

    void UpdateActor(float /*deltaTime*/) override
    {
        HostScreen& screen = GetWorld().GetScreen();
        if (GetInput().WasPressed(Key::F11)) screen.SetFullscreen(!screen.IsFullscreen());
        if (GetInput().WasPressed(Key::Escape)) GetWorld().Quit();
    }
};

void SpawnDie(World& world, Shading shading, float x, Vector3 axis)
{
    Handle<Saikoro> die = world.Spawn<Saikoro>(shading);
    die->SetPosition({x, 0, 0});
    die->SetSpin(axis, Degrees(50));

    Handle<MeshComponent> mesh = die->GetComponent<MeshComponent>();
    if (shading == Shading::Flat) mesh->SetTint(Color::FromHex(0xE8563F));
    if (shading == Shading::Phong)
        mesh->SetMaterial({.color = Color::FromHex(0x8CC4FF),
                           .texture = mesh->GetMaterial().texture,
                           .specular = 0.8f,
                           .shininess = 24});
}

void SetUp(World& world)
{
    world.SetClearColor(Color::FromHex(0x1D4B45));
    world.SetAmbientLight(Color::FromHex(0xD8F0EA), 0.16f);
    world.Spawn<DirectionalLight>(Vector3{0.6f, -0.7f, 0.5f}, Color::FromHex(0xFFF4E0), 0.9f);
    world.Spawn<Player>();

    SpawnDie(world, Shading::Flat, -2.7f, {1, 1, 0});
    SpawnDie(world, Shading::Unlit, -0.9f, {-1, 2, 1});
    SpawnDie(world, Shading::Lambert, 0.9f, {-1, -2, 0.5f});
    SpawnDie(world, Shading::Phong, 2.7f, {-1, 1, -0.5f});

    Handle<Actor> banner = world.Spawn<Actor>();
    banner->AddComponent<SpriteComponent>(world.GetAssets().LoadTexture("start.png"));
    banner->SetPosition({0, 96, 0});  // pixels from the centre, +Y up
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Saikoro"}, SetUp);
}
