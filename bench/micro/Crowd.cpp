// bench-crowd: a crowd of walkers as plain Actors, each at its own time in the clip. bench/crowd.py times it beside
// Irrlicht and OpenSceneGraph.
#include "../Scenes/Crowd.h"

#include <koro/Koro.h>

using namespace koro;

namespace
{

Vector3 ToVector(bench::Vec3 v)
{
    return {v.x, v.y, v.z};
}

ClipRef MakeWalk(const bench::Walker& walker)
{
    Clip clip;
    clip.name = "Walk";
    clip.seconds = 1;
    for (int key = 0; key <= bench::Walker::kKeysPerSecond; ++key)
        clip.times.push_back(float(key) / bench::Walker::kKeysPerSecond);
    const auto openChannel = [&](int node, ClipProperty property) {
        clip.channels.push_back({node, property, Interpolation::Linear, std::uint32_t(clip.times.size()), 0,
                                 std::uint32_t(clip.values.size())});
    };
    openChannel(0, ClipProperty::Position);
    for (const bench::Vec3& key : walker.hipKeys) clip.values.insert(clip.values.end(), {key.x, key.y, key.z});
    for (int node = 0; const bench::Joint& joint : walker.joints)
    {
        openChannel(node++, ClipProperty::Rotation);
        for (const bench::Quat& key : joint.keys) clip.values.insert(clip.values.end(), {key.x, key.y, key.z, key.w});
    }
    return std::make_shared<Clip>(clip);
}

ModelRef MakeWalker(const bench::Walker& walker)
{
    MeshData data{.indices = {walker.mesh.indices.begin(), walker.mesh.indices.end()}};
    for (const bench::Vertex& vertex : walker.mesh.vertices)
    {
        data.positions.push_back(ToVector(vertex.position));
        data.normals.push_back(ToVector(vertex.normal));
    }
    for (const bench::Influence& item : walker.influences) data.jointWeights.push_back({item.joints, item.weights});

    Model model = *Model::Create(Mesh::Create(data), {.shading = Shading::Lambert});
    model.parts[0].skin = 0;
    model.nodes.clear();
    ModelSkin& skin = model.skins.emplace_back();
    for (int node = 0; const bench::Joint& joint : walker.joints)
    {
        model.nodes.push_back({std::to_string(node), joint.parent, {ToVector(joint.offset)}});
        skin.joints.push_back({node++, Transform{-ToVector(joint.origin)}.ToAffine()});
    }
    model.clips = {MakeWalk(walker)};
    return std::make_shared<Model>(model);
}

}  // namespace

int main(int argc, char** argv)
{
    const bench::Harness harness(argc, argv, bench::kCrowdScenes);
    const bench::Crowd crowd(harness);
    Game game({.title = "bench-crowd", .width = bench::kWidth, .height = bench::kHeight, .vsync = false, .samples = 1});
    World& world = game.GetWorld();
    world.SetClearColor(Color32{bench::kClearColor[0], bench::kClearColor[1], bench::kClearColor[2], 255}.ToColor());
    world.Spawn<DirectionalLight>(-ToVector(bench::kToLight));
    const Handle<Camera> camera = world.Spawn<Camera>(ToVector(crowd.GetCamera().eye));
    camera->LookAt(ToVector(crowd.GetCamera().target));
    camera->SetClipPlanes(bench::kNear, bench::kFar);

    const ModelRef model = MakeWalker(bench::Walker());
    for (int id = 0; id < crowd.count; ++id)
    {
        const Handle<Actor> actor = world.Spawn<Actor>();
        actor->SetPosition(ToVector(crowd.GetPosition(id)));
        actor->AddComponent<MeshComponent>(model);
        actor->AddComponent<AnimatorComponent>("Walk")->SetTime(crowd.GetStartTime(id) - bench::kDeltaTime);
    }
    return harness.Run(
        [&](int /*frame*/) {
            game.Step();
            game.Draw();
        },
        [&] { game.Present(); });
}
