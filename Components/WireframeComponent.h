// Draws the edges of its actor's mesh, and follows that mesh as it is animated or given another model.
//
//     Handle<MeshComponent> mesh = AddComponent<MeshComponent>(GetAssets().LoadModel("knight.glb"));
//     AddComponent<WireframeComponent>(Color::Green());
//     mesh->SetVisible(false);  // for the edges alone
//
// While a clip plays, the edges are posed on the CPU in every step. That suits a few actors and not a crowd.
#pragma once

#include <koro/Components/MeshComponent.h>
#include <koro/Components/SketchComponent.h>

#include <memory>

namespace koro
{

class WireframeComponent : public LineComponent
{
public:
    /// Throws if the actor has no MeshComponent. Of several, it takes the oldest.
    explicit WireframeComponent(ComponentInit& init, Color color = Color::White(), Edges edges = Edges::Triangles);

    void Update(float /*deltaTime*/) override { FollowMesh(); }

protected:
    ~WireframeComponent() override;

private:
    struct Posing;

    void FollowMesh();

    Handle<MeshComponent> mMesh;
    Edges mEdges;
    /// The one shown.
    ModelRef mModel;
    /// Null while the model is in the pose that was saved, when actors share its shape.
    std::unique_ptr<Posing> mPosing;
};

}  // namespace koro
