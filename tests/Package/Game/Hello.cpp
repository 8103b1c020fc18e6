#include "Game.h"

#include <koro/Koro.h>

using namespace koro;

class Dice : public Actor
{
public:
    explicit Dice(ActorInit& init) : Actor(init) { AddComponent<MeshComponent>(GetAssets().LoadModel("dice.fbx")); }

    void UpdateActor(float deltaTime) override
    {
        Rotate(Vector3::UnitY(), Degrees(90) * deltaTime);
        if (GetInput().WasPressed(Key::Space)) Destroy();
    }
};

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = kTitle}, [](World& world) {
        world.Spawn<Camera>(Vector3{0, 2, -5})->LookAt({0, 0, 0});
        world.Spawn<Dice>();

        Handle<Actor> banner = world.Spawn<Actor>();
        banner->SetPosition({0, 300, 0});  // sprites: pixels from the centre, +Y up
        banner->AddComponent<SpriteComponent>(world.GetAssets().LoadTexture("start.png"));
    });
}
