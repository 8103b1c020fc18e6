#include <koro/Koro.h>

#include "Support/Maths.h"
#include "Support/ModelFiles.h"

using namespace koro;

TEST_CASE("A wireframe follows its mesh's model, and is shared while nothing moves it")
{
    World world;
    const Handle<Actor> actor = world.Spawn<Actor>();
    CHECK_THROWS_WITH(actor->AddComponent<WireframeComponent>(), Says("Add a MeshComponent first"));

    const Handle<MeshComponent> mesh = actor->AddComponent<MeshComponent>(Primitives::CreateCube());
    const auto wireframe = actor->AddComponent<WireframeComponent>(Color::Red(), Edges::Polygons);
    CHECK(wireframe->GetShape()->GetLineCount() == 12);

    mesh->SetModel(Model::Create(Primitives::CreatePlane()));
    world.Step();
    CHECK(wireframe->GetShape() == LineShape::CreateWireframe(mesh->GetModel(), Edges::Polygons));

    mesh->Destroy();
    for (int step = 0; step < 2; ++step) world.Step();
    CHECK(wireframe->GetShape()->GetLineCount() == 4);
}

TEST_CASE("A wireframe follows a clip, even when its mesh is hidden, and goes back when the clip stops")
{
    ModelFolder folder;
    const ModelRef model = folder.Import("rig.gltf", MakeRiggedGltf(folder.WritePng("a.png", {Color::White()})));
    World world;
    const Handle<Actor> actor = world.Spawn<Actor>();
    actor->AddComponent<MeshComponent>(model)->SetVisible(false);
    const Handle<WireframeComponent> wireframe = actor->AddComponent<WireframeComponent>();
    const Handle<AnimatorComponent> animator = actor->AddComponent<AnimatorComponent>("Bend");

    for (int step = 0; step < 45; ++step) world.Step();
    const Box expected = GetPosedBounds(*model, "Bend", 0.75f);
    REQUIRE(expected != model->bounds);
    CHECK(Near(wireframe->GetShape()->bounds.lower, expected.lower, 1e-4));
    CHECK(Near(wireframe->GetShape()->bounds.upper, expected.upper, 1e-4));

    animator->Stop();
    world.Step();
    CHECK(Near(wireframe->GetShape()->bounds.upper, model->bounds.upper));
}
