#include "Support/Maths.h"

#include <koro/Koro.h>

using namespace koro;

// The call and the check share a line, so the check knows which line the message must name.
#define CHECK_BLAMES_THIS_LINE(...)                                                                                    \
    CHECK_THROWS_WITH(__VA_ARGS__, Says("NotFiniteTest.cpp:" + std::to_string(__LINE__) + ":") && Says("'Hero'"))

TEST_CASE("A NaN or an infinity throws, naming the actor and the caller's line, and changes nothing")
{
    const float bad = GENERATE(std::numeric_limits<float>::quiet_NaN(), kInfinity);
    const Vector3 vector{0, bad, 0};
    const Quaternion rotation(Vector4{0, bad, 0, 1});
    const Color color{1, bad, 1};

    World world;
    const Handle<Camera> hero = world.Spawn<Camera>();
    hero->SetName("Hero");
    hero->SetParent(world.Spawn<Actor>());
    CHECK_BLAMES_THIS_LINE(hero->SetPosition(vector));
    CHECK_BLAMES_THIS_LINE(hero->Translate(vector));
    CHECK_BLAMES_THIS_LINE(hero->Teleport(vector));
    CHECK_BLAMES_THIS_LINE(hero->SetWorldPosition(vector));
    CHECK_BLAMES_THIS_LINE(hero->SetRotation(rotation));
    CHECK_BLAMES_THIS_LINE(hero->SetWorldRotation(rotation));
    CHECK_BLAMES_THIS_LINE(hero->Rotate(vector, Degrees(1)));
    CHECK_BLAMES_THIS_LINE(hero->Rotate(Vector3::UnitY(), Degrees(bad)));
    CHECK_BLAMES_THIS_LINE(hero->LookAt(vector));
    CHECK_BLAMES_THIS_LINE(hero->SetScale(bad));
    CHECK_BLAMES_THIS_LINE(hero->SetTransform({.scale = vector}));
    CHECK_BLAMES_THIS_LINE(hero->SetTarget(world.Spawn<Actor>(), vector));
    CHECK(hero->GetTransform() == Transform{});
    CHECK(hero->GetTarget().IsEmpty());

    const Handle<MeshComponent> mesh = hero->AddComponent<MeshComponent>(Primitives::CreateCube());
    CHECK_BLAMES_THIS_LINE(mesh->SetTint(color));
    CHECK_BLAMES_THIS_LINE(mesh->SetMaterial({.color = color}));
    CHECK_BLAMES_THIS_LINE(mesh->SetMaterial({.shininess = bad}));
    CHECK_BLAMES_THIS_LINE(mesh->SetMaterial({.uniforms = {{"uWind", vector}}}));
    CHECK_BLAMES_THIS_LINE(mesh->SetPartMaterial("mesh", {.emission = color}));
    CHECK(mesh->GetMaterial() == Material{});

    const Handle<SpriteComponent> sprite = hero->AddComponent<SpriteComponent>(Texture::Create(Image(4, 4)));
    CHECK_BLAMES_THIS_LINE(sprite->SetTint(color));
    CHECK_BLAMES_THIS_LINE(sprite->SetSize({bad, 1}));
    CHECK_BLAMES_THIS_LINE(sprite->SetPivot({bad, 1}));
    CHECK_BLAMES_THIS_LINE(sprite->SetSourceRect({0, 0, bad, 1}));

    CHECK_THROWS_WITH(hero->AddComponent<MeshComponent>(Primitives::CreateCube(), Material{.color = color}),
                      Says("material with a NaN"));
    CHECK_THROWS_WITH(world.SetClearColor(color), Says("clear colour"));
    CHECK_THROWS_WITH(world.SetAmbientLight(Color::White(), bad), Says("light"));
    CHECK_THROWS_WITH(world.Spawn<DirectionalLight>(vector), Says("'DirectionalLight'"));
    CHECK_THROWS_WITH(world.SetTimeScale(bad), Says("time scale"));
}
