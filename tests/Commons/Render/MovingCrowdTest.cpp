// A crowd on the move takes a way of its own through the fast renderer, which keeps what it has worked out of each
// mesh.
#include "Support/LogCapture.h"
#include "Support/Pixels.h"
#include "Support/Scripted.h"

using namespace koro;

namespace
{

/// The same seed gives the same crowd, and the same changes to it.
class Crowd
{
public:
    explicit Crowd(World& world) : mWorld(world)
    {
        const MeshRef cube = Primitives::CreateCube(2);
        const Affine offsets[] = {{},
                                  Transform{{3, 0, 1}, mRandom.Rotation(), {0.8f, 0.8f, 0.8f}}.ToAffine(),
                                  Transform{{0, 2, 0}, {}, {0.5f, 2, 1}}.ToAffine(),
                                  Affine::FromColumns({1, 0, 0}, {0.8f, 1, 0}, {0, 0, 1}, {})};
        for (const Affine& offset : offsets)
            for (const int partCount : {1, 1, 2})
            {
                const auto model = std::make_shared<Model>();
                for (int i = 0; i < partCount; ++i)
                {
                    const Material material{.color = DealColor(), .shading = Shading::Lambert};
                    const Affine place = Transform{{0, 0, 2.5f * float(i)}}.ToAffine() * offset;
                    model->parts.push_back({"", cube, material, 0, place});
                    model->bounds.Include(cube->bounds.Transformed(place));
                }
                mModels.emplace_back(model);
            }
        while (mMeshes.size() < 1300) mMeshes.push_back(Spawn());
    }

    void Stir()
    {
        for (Handle<MeshComponent>& mesh : mMeshes)
        {
            if (!mesh) mesh = Spawn();
            Actor& actor = mesh->GetOwner();
            if (mRandom.Chance(0.7f)) actor.Translate(mRandom.OnSphere() * 3);
            if (mRandom.Chance(0.3f)) actor.Rotate(mRandom.OnSphere(), Degrees(40));
            if (mRandom.Chance(0.05f)) mesh->SetTint(DealColor());
            if (mRandom.Chance(0.05f)) mesh->SetModel(PickFrom(mRandom, mModels));
            if (mRandom.Chance(0.05f)) mesh->SetVisible(mRandom.Chance(0.6f));
            if (mRandom.Chance(0.05f)) actor.SetVisible(mRandom.Chance(0.7f));
            if (mRandom.Chance(0.05f)) actor.SetOpacity(mRandom.Chance(0.7f) ? 1.0f : 0.0f);
            if (mRandom.Chance(0.05f)) actor.SetRenderLayer(mRandom.Int(0, 3));
            if (mRandom.Chance(0.02f)) mesh->Destroy();
            if (mRandom.Chance(0.02f)) actor.Destroy();
        }
    }

private:
    Color DealColor() { return Color::FromHex(mRandom.NextUint32() | 0x404040); }

    Handle<MeshComponent> Spawn()
    {
        const Handle<Actor> actor = mWorld.Spawn<Actor>();
        const Handle<MeshComponent> other = mMeshes.empty() ? nullptr : PickFrom(mRandom, mMeshes);
        const bool isChild = mRandom.Chance(0.3f) && other;
        if (isChild) actor->SetParent(other->GetOwner());
        actor->SetPosition(mRandom.InBox({-75, -75, -40}, {75, 75, 40}) * (isChild ? 0.1f : 1));
        if (mRandom.Chance(0.8f)) actor->SetRotation(mRandom.Rotation());
        actor->SetScale(mRandom.Chance(0.6f) ? Vector3::One() * mRandom.Float(0.7f, 1.5f)
                                             : mRandom.InBox({0.6f, 0.6f, 0.6f}, {1.8f, 1.8f, 1.8f}));
        if (mRandom.Chance(0.2f))
            actor->SetScale(actor->GetScale() * Vector3{-1, mRandom.Chance(0.5f) ? -1.0f : 1.0f, 1});
        return actor->AddComponent<MeshComponent>(PickFrom(mRandom, mModels));
    }

    World& mWorld;
    Random mRandom{11};
    std::vector<ModelRef> mModels;
    std::vector<Handle<MeshComponent>> mMeshes;
};

}  // namespace

TEST_CASE("A crowd that keeps changing looks the same from the plain renderer and the fast one")
{
    const LogCapture log;
    GameConfig config = SmallGame(128, 128);
    std::vector<Image> pictures[2];
    for (const bool isPlain : {false, true})
    {
        config.plain = isPlain;
        Game game(config);
        SpawnPixelCamera(game.GetWorld())->SetRenderLayers(RenderLayers::AllBut({2}));
        Crowd crowd(game.GetWorld());
        for (int frame = 0; frame < 9; ++frame)
        {
            game.Step();
            crowd.Stir();
            if (frame == 4 || frame == 5)  // frames that the renderer hears nothing of
            {
                game.GetWorld().PrepareFrame();
                continue;
            }
            if (frame % 2 == 1) game.RunFrame(0.2 / 60);
            pictures[isPlain].push_back(game.Screenshot());
        }
    }
    for (std::size_t i = 0; i < pictures[0].size(); ++i)
    {
        CAPTURE(i);
        CHECK(CountCovered(pictures[1][i]) > 3000);
        CHECK(CountDifferences(pictures[0][i], pictures[1][i], 3) <= 40);
    }
}

TEST_CASE("A sheared mesh out of view is not sent, and a scale that is even but for rounding shears nothing")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    SpawnPixelCamera(world);
    const Handle<Actor> parent = world.Spawn<Actor>();
    const MeshRef cube = Primitives::CreateCube();
    for (int i = 0; i < 1100; ++i)
    {
        Actor& child = SpawnMesh(world, cube)->GetOwner();
        child.SetParent(parent);
        child.SetRotation(world.GetRandom().Rotation());
    }
    parent->SetTransform({.position = {500, 0, 0}, .scale = {1, 2, 1}});
    game.Draw();
    game.Draw();
    CHECK(game.GetFrameStats().uploadedBytes < 1100);

    parent->SetTransform({.scale = {1, 0.99999994f, 1.0000001f}});
    game.Draw();
    CHECK(game.GetFrameStats().meshes == 1100);
    CHECK(game.GetFrameStats().uploadedBytes < 1100 * 40);
}
