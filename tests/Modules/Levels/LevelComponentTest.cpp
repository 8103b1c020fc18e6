#include <koro/Actors/DirectionalLight.h>
#include <koro/Actors/PointLight.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Modules/Animation/AnimatorComponent.h>
#include <koro/Modules/Levels/LevelComponent.h>
#include <koro/Modules/Physics/PhysicsSystem.h>
#include <koro/Modules/Physics/VehicleComponent.h>

#include "Support/ModelFiles.h"
#include "Support/Pixels.h"
#include "Support/Scripted.h"

#include <koro/Commons/Core/Detail/File.h>

#include <fmt/core.h>

using namespace koro;

namespace
{

/// Mesh 0 is a level square, 2 m each way. With no scene, every node that has no parent is a root.
std::string MakeLevel(const std::string& nodes, std::vector<std::string> members = {})
{
    GltfText gltf;
    gltf.Floats("VEC3", {-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1});
    gltf.Floats("SCALAR", {0, 1}).Floats("VEC3", {0, 0, 0, 0, 4, 0});
    members.push_back(R"("meshes": [{"primitives": [{"attributes": {"POSITION": 1}, "material": 0}]}])");
    members.push_back(R"("materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}])");
    members.push_back(R"("nodes": [)" + nodes + "]");
    return gltf.ToGltf(members);
}

struct Goblin : Actor
{
    explicit Goblin(ActorInit& init, int startingGold = 0) : Actor(init), gold(startingGold), home(GetWorldPosition())
    {
    }

    void ListFields(FieldList& fields) override
    {
        fields.Add("hp", hp);
        fields.Add("boss", isBoss);
    }
    void OnLoaded() override { hpWhenLoaded = GetWorld().FindByName("Last") ? hp : -1; }

    int gold;
    Vector3 home;
    bool hadMesh = static_cast<bool>(GetComponent<MeshComponent>());
    int hp = 1;
    bool isBoss = false;
    int hpWhenLoaded = 0;
};

struct LevelGame : ModelFolder
{
    Handle<LevelComponent> Load(const std::string& text)
    {
        Write("level.gltf", text);
        return world.Spawn<Actor>()->AddComponent<LevelComponent>("level.gltf");
    }

    void Save(const std::string& text)
    {
        // A disk's clock is coarser than this test is quick.
        const std::filesystem::path file = ToPath(Write("level.gltf", text));
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(++saves));
        for (int frame = 0; frame < 6; ++frame) game.RunFrame(0.1);
    }

    /// The name of what is solid there, or nothing.
    std::string FindSolid(float x)
    {
        const auto hit = world.GetPhysics().CastRay({{x, 9, 0.3f}, {0, -1, 0}});
        return hit ? hit->actor->GetName() : "";
    }

    Game game{{.width = 32, .height = 32, .headless = true, .samples = 1, .assetFolder = GetPath(), .hotReload = true}};
    World& world = game.GetWorld();
    LevelSystem& levels = world.GetSystem<LevelSystem>();
    int saves = 0;
};

}  // namespace

TEST_CASE("Each node is an actor where the whole model has it, and copies share a draw call")
{
    Random random(GENERATE(1U, 2U, 3U));
    std::string nodes;
    for (int i = 0; i < 30; ++i)
    {
        const Quaternion q = random.Rotation();
        const Vector3 t = random.OnSphere(), s = random.InBox({0.8f, 0.8f, 0.8f}, {1.2f, 1.2f, 1.2f});
        nodes += fmt::format(
            R"({}{{"name": "n{}", "translation": [{}, {}, {}], "rotation": [{}, {}, {}, {}], "scale": [{}, {}, {}], {}, "children": [{}]}})",
            i ? "," : "", i, t.x, t.y, t.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z,
            i % 4 == 1 ? R"("camera": 0)" : R"("mesh": 0)", i % 5 == 4 ? "" : std::to_string(i + 1));
    }
    LevelGame dev;
    const Handle<LevelComponent> level = dev.Load(
        MakeLevel(nodes, {R"("cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.5}}])"}));
    for (const ModelPart& part : level->GetModel()->parts)
        CHECK(Near(level->Get(part.name)->GetWorldTransform(), part.modelFromMesh.ToMatrix4(), 1e-4));
    CHECK(level->Get("n3")->GetParent() == level->Get("n2"));
    CHECK(level->Get("n5")->GetParent() == &level->GetOwner());
    CHECK_THROWS_WITH(level->Get("n3x"), Says("level.gltf") && Says("n3"));

    // The file's cameras give way to the game's own.
    CHECK(dev.world.GetActiveCamera() == level->Get("n1"));
    CHECK(Near(dev.world.GetActiveCamera()->GetLens().fieldOfView, Radians(1), 1e-3));
    const Handle<Camera> own = dev.world.Spawn<Camera>(Vector3{0, 0, -20});
    CHECK(dev.world.GetActiveCamera() == own);
    dev.game.Draw();
    CHECK(dev.game.GetFrameStats().drawCalls == 1);

    level->Destroy();
    CHECK(dev.world.FindAll<Actor>().size() == 2);
}

TEST_CASE("A name says whether a mesh is solid and whether it is seen")
{
    struct Rule
    {
        std::string name;
        bool isSolid;
        bool isSeen;
    };
    const Rule rule = GENERATE(
        Rule{"Floor", true, true}, Rule{"Floor-col", true, true}, Rule{"Grass-nocol.012", false, true},
        Rule{"Grass.001_NoCol", false, true}, Rule{"Fence-colonly", true, false}, Rule{"Rock$convcol", true, true},
        Rule{"Rock-convcolonly", true, false}, Rule{"Pit-trigger", false, false}, Rule{"gun_trigger", true, true},
        Rule{"Crate-rigid", true, true}, Rule{"Notes-noimp", false, false}, Rule{"-", true, true});
    const bool isOnParent = GENERATE(false, true);
    CAPTURE(rule.name, isOnParent);
    LevelGame dev;
    const Handle<LevelComponent> level = dev.Load(
        MakeLevel(isOnParent ? R"({"name": ")" + rule.name + R"(", "children": [1]}, {"name": "Part", "mesh": 0})"
                             : R"({"name": ")" + rule.name + R"(", "mesh": 0})"));
    const bool isPlainChild = isOnParent && rule.name == "Pit-trigger";  // the empty is the trigger, as a cube
    CHECK(dev.FindSolid(0).empty() == !(rule.isSolid || isPlainChild));
    CHECK(dev.world.GetRenderScene().meshes.FindBounds().IsEmpty() == !(rule.isSeen || isPlainChild));
    if (rule.name == "Crate-rigid")
        CHECK(level->Get("Crate")->GetComponent<BodyComponent>()->GetKind() == BodyKind::Dynamic);
    if (rule.name == "Pit-trigger")
        CHECK(dev.world.GetPhysics().CastRay({{0, 9, 0}, {0, -1, 0}}, 99, {.hitsTriggers = true}));
}

TEST_CASE("A name becomes the game's class, and properties set its fields")
{
    LevelGame dev;
    dev.levels.SpawnAs<Goblin>("Goblin", 5);
    const Handle<LevelComponent> level = dev.Load(MakeLevel(R"(
        {"name": "Goblin.003", "mesh": 0, "translation": [-3, 0, 0], "extras": {"hp": 7, "boss": 1, "friction": 0.1}},
        {"name": "Goblin.004", "extras": {"hpp": 2, "boss": "yes"}}, {"name": "Goblin.005", "extras": {"hpp": 2}},
        {"name": "GoblinKing"}, {"name": "Crate-rigid", "mesh": 0, "extras": {"mass": 40}}, {"name": "Last"})"));
    const Handle<Goblin> goblin = level->Get("Goblin").As<Goblin>();
    CHECK(level->FindAll("Goblin").size() == 3);
    CHECK(dev.world.FindAll<Goblin>().size() == 3);
    CHECK((goblin->gold == 5 && goblin->hadMesh && goblin->isBoss && goblin->hpWhenLoaded == 7));
    CHECK(goblin->home == Vector3{3, 0, 0});
    CHECK(goblin->GetComponent<BodyComponent>()->GetSettings().friction == 0.1f);
    CHECK(level->Get("Crate")->GetComponent<BodyComponent>()->GetMass() == 40);
    CHECK(
        dev.log.Count(
            R"(level.gltf", the property "hpp" of "Goblin.004" is not used: no field is called "hpp". The nearest is "hp")") ==
        1);
    CHECK(dev.log.Count("where true or false was asked for") == 1);
    CHECK(dev.log.messages.size() == 2);
    CHECK_THROWS_WITH(dev.levels.SpawnAs<Goblin>("Last"), Says("too late"));
}

TEST_CASE("A constructor that throws leaves no level behind, and is named with its node")
{
    struct Dud : Actor
    {
        explicit Dud(ActorInit& init) : Actor(init) { throw Error("no luck"); }
    };
    LevelGame dev;
    dev.levels.SpawnAs<Dud>("Dud");
    CHECK_THROWS_WITH(dev.Load(MakeLevel(R"({"name": "A", "mesh": 0}, {"name": "Dud.001"})")),
                      Says("Dud.001") && Says("no luck"));
    CHECK(dev.world.FindAll<Actor>().size() == 1);
    CHECK(dev.world.Spawn<Actor>()->GetName() == "Actor");
}

TEST_CASE("A lamp falls off as the square of the distance, at the brightness of its file")
{
    // A white surface that gets pi lux shows its full colour.
    const float height = GENERATE(1.0f, 2.0f);
    const std::string type = GENERATE("point", "spot", "directional");
    LevelGame dev;
    dev.Load(MakeLevel(
        fmt::format(
            R"({{"mesh": 0}}, {{"translation": [0, {}, 0], "rotation": [-0.70710678, 0, 0, 0.70710678], "extensions": {{"KHR_lights_punctual": {{"light": 0}}}}}})",
            height),
        {R"("extensions": {"KHR_lights_punctual": {"lights": [{"type": ")" + type +
         R"(", "intensity": 2.5, "spot": {"innerConeAngle": 0.3}}]}})"}));
    dev.world.SetAmbientLight(Color::White(), 0);
    dev.world.Spawn<Camera>(Vector3{0, 0.5f, -0.5f})->LookAt({});
    const float expected = 2.5f / kPi / (type == "directional" ? 1 : height * height);
    const float light = dev.game.Screenshot().GetPixel(16, 16).ToColor().ToLinear().y;
    CHECK((light > 0.75f * expected && light < 1.05f * expected));
    CHECK(dev.log.messages.empty());
}

TEST_CASE("An FBX file has lights, cameras and properties too")
{
    LevelGame dev;
    dev.levels.SpawnAs<Goblin>("Goblin");
    dev.Write("level.fbx",
              MakeFbx(R"(
        Model: 2, "Model::Goblin", "Mesh" { Properties70: { P: "hp", "int", "Integer", "U", 4
        } }
        Model: 3, "Model::Lamp", "Light" { }
        Model: 4, "Model::Eye", "Camera" { }
        NodeAttribute: 5, "NodeAttribute::", "Light" { Properties70: { P: "LightType", "enum", "", "", 1
        P: "Intensity", "Number", "", "A", 50
        } }
        NodeAttribute: 6, "NodeAttribute::", "Camera" { })",
                      "C: \"OO\",1,2\nC: \"OO\",2,0\nC: \"OO\",3,0\nC: \"OO\",4,0\nC: \"OO\",5,3\nC: \"OO\",6,4\n"));
    const Handle<LevelComponent> level = dev.world.Spawn<Actor>()->AddComponent<LevelComponent>("level.fbx");
    CHECK(dev.world.Find<Goblin>()->hp == 4);
    CHECK(level->Get("Lamp").As<DirectionalLight>()->GetIntensity() == 0.5f);
    CHECK(Near(level->Get("Lamp")->GetForward(), {0, -1, 0}));
    CHECK(Near(level->Get("Eye").As<Camera>()->GetForward(), {-1, 0, 0}));
}

TEST_CASE("A skeleton in a level stays whole, with its clips")
{
    LevelGame dev;
    dev.Write("rig.gltf", MakeRiggedGltf(dev.WritePng("skin.png", {Color::Red()})));
    const Handle<LevelComponent> level = dev.world.Spawn<Actor>()->AddComponent<LevelComponent>("rig.gltf");
    int count = 0;
    for (const Handle<Actor>& actor : dev.world.FindAll<Actor>())
        if (const Handle<MeshComponent> mesh = actor->GetComponent<MeshComponent>())
        {
            ++count;
            const Box posed = GetPosedBounds(*mesh->GetModel(), "Bend", 0.7f)
                                  .Transformed(Affine::FromMatrix4(actor->GetWorldTransform()));
            CHECK(Near(posed.lower, GetPosedBounds(*level->GetModel(), "Bend", 0.7f).lower));
            CHECK(Near(posed.upper, GetPosedBounds(*level->GetModel(), "Bend", 0.7f).upper));
            CHECK(actor->AddComponent<AnimatorComponent>("Bend")->GetJoint("Tip"));
            CHECK_FALSE(actor->GetComponent<BodyComponent>());
        }
    CHECK(count == 1);
    CHECK_THROWS_WITH(level->Get("Tip"), Says("GetJoint"));
}

TEST_CASE("A model's nodes are actors that are not solid, and its clips move them")
{
    LevelGame dev;
    dev.levels.SpawnAs<Goblin>("Lid");
    dev.Write(
        "chest.gltf",
        MakeLevel(
            R"({"name": "Box", "mesh": 0, "children": [1]}, {"name": "Lid", "mesh": 0})",
            {R"("animations": [{"name": "Open", "samplers": [{"input": 2, "output": 3}], "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}])"}));
    const Handle<NodesComponent> chest = dev.world.Spawn<Actor>()->AddComponent<NodesComponent>("chest.gltf");
    CHECK((dev.FindSolid(0).empty() && !dev.world.Find<Goblin>()));
    chest->PlayOnce("Open");
    RunSteps(dev.world, 90);
    CHECK(Near(chest->Get("Lid")->GetPosition(), {0, 4, 0}));
    chest->PlayOnce("Open", -1);
    RunSteps(dev.world, 15);
    chest->Stop("Open");
    RunSteps(dev.world, 15);
    CHECK(Near(chest->Get("Lid")->GetPosition(), {0, 3, 0}, 1e-4));
}

TEST_CASE("A class that loads its own level, or fails before it is an actor, is an error and no crash")
{
    struct Nest : Actor
    {
        explicit Nest(ActorInit& init) : Actor(init) { AddComponent<LevelComponent>("level.gltf"); }
    };
    struct Early : Goblin
    {
        explicit Early(ActorInit& init) : Goblin(init, std::stoi("no number")) {}
    };
    LevelGame dev;
    dev.levels.SpawnAs<Nest>("Nest");
    dev.levels.SpawnAs<Early>("Early");
    CHECK_THROWS_WITH(dev.Load(MakeLevel(R"({"name": "Nest", "mesh": 0}, {"name": "Nest.001"})")),
                      Says("inside itself"));
    dev.Write("early.gltf", MakeLevel(R"({"name": "Early", "mesh": 0})"));
    CHECK_THROWS(dev.world.Spawn<Actor>()->AddComponent<LevelComponent>("early.gltf"));
    CHECK(dev.world.Spawn<Actor>()->GetName() == "Actor");
}

TEST_CASE("Instances, copies, colours and children come from Blender as its author meant")
{
    LevelGame dev;
    dev.levels.SpawnAs<Goblin>("Goblin");
    dev.levels.SpawnAs<Goblin>("Imp-nocol");
    const Handle<LevelComponent> level = dev.Load(MakeLevel(
        R"({"name": "Goblin.001", "children": [1]}, {"name": "Goblin", "mesh": 0}, {"name": "Imp-nocol.002"},
        {"name": "Hut|Grass-nocol|Dupli|", "mesh": 0, "translation": [-4, 0, 0], "extras": {"tint": [0.214, 0.214, 0.214, 1]}},
        {"name": "Table-rigid", "mesh": 0, "translation": [-8, 1, 0], "children": [5]},
        {"name": "Leg", "mesh": 0, "translation": [-3, -1, 0]},
        {"name": "Lantern", "mesh": 0, "translation": [0, 0, 9], "extensions": {"KHR_lights_punctual": {"light": 0}}})",
        {R"("extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "extras": {"visible": 0}}]}})"}));
    CHECK(dev.world.FindAll<Goblin>().size() == 2);
    CHECK(level->FindAll("Imp-nocol").size() == 1);
    CHECK(dev.FindSolid(4).empty());
    CHECK(Near(level->Get("Grass")->GetComponent<MeshComponent>()->GetTint().r, 0.5f, 0.01));
    CHECK(dev.FindSolid(11) == "Table-rigid");
    CHECK(Near(dev.world.Find<SpotLight>()->GetForward(), {0, 0, -1}));
    CHECK_FALSE(level->Get("Lantern")->GetComponent<MeshComponent>()->IsVisible());
}

TEST_CASE("A child that is not solid is no part of its parent's body, and nor are its own children")
{
    const std::string parent = GENERATE(R"("name": "Cart-col")", R"("name": "Cart-convcol")", R"("name": "Cart-rigid")",
                                        R"("name": "Cart-rigid", "mesh": 0)");
    CAPTURE(parent);
    LevelGame dev;
    dev.Load(MakeLevel("{" + parent + R"(, "children": [1, 2]}, {"name": "Bed", "mesh": 0},
        {"name": "Flag-nocol", "mesh": 0, "translation": [-4, 0, 0], "children": [3]},
        {"name": "Tassel", "mesh": 0, "translation": [-4, 0, 0]})"));
    CHECK(dev.FindSolid(0).starts_with("Cart"));
    CHECK(dev.FindSolid(4).empty());
    CHECK(dev.FindSolid(8).empty());
}

#if KORO_WITH_INSPECTOR
TEST_CASE("A vehicle takes its wheels and its body from a model that is saved again")
{
    const auto makeCar = [](float length, float radius) {
        std::string nodes =
            fmt::format(R"({{"name": "Body", "mesh": 0, "translation": [0, 1, 0], "scale": [1, 1, {}]}})", length);
        for (int i = 0; i < 4; ++i)
            nodes += fmt::format(
                R"(, {{"name": "Wheel{0}", "mesh": 0, "translation": [{1}, {2}, {3}], "scale": [{2}, 1, {2}], "rotation": [0, 0, 0.70710678, 0.70710678]}})",
                i, i % 2 * 2 - 1, radius, i < 2 ? length : -length);
        return MakeLevel(nodes);
    };
    LevelGame dev;
    dev.world.Spawn<Actor>()->AddComponent<SolidComponent>(Collider::CreateBox({99, 1, 99}).At({0, -0.5f, 0}));
    dev.Write("level.gltf", makeCar(1, 0.3f));
    const Handle<Actor> car = dev.world.Spawn<Actor>();
    const Handle<NodesComponent> nodes = car->AddComponent<NodesComponent>("level.gltf");
    const Handle<VehicleComponent> vehicle = car->AddComponent<VehicleComponent>();
    const float side = nodes->Get("Wheel0")->GetPosition().z;
    for (int frame = 0; frame < 9; ++frame)
    {
        vehicle->Drive(0.3f, 0);
        dev.game.RunFrame(0.1);
    }

    dev.Save(makeCar(2, 0.5f));
    RunSteps(dev.world, 180);
    const Vector3 hub = nodes->Get("Wheel0")->GetPosition();
    CHECK(Near(Vector3{std::abs(hub.x), hub.y, hub.z}, {1, 0.5f, 2 * side}, 0.01));
    CHECK(Near(car->GetPosition().y, 0, 0.01));
    CHECK(Near(car->GetComponent<BodyComponent>()->GetSettings().collider.size.z, 5, 0.01));
}

TEST_CASE("Renaming or moving what the player stands in leaves the player alone")
{
    LevelGame dev;
    dev.levels.SpawnAs<Goblin>("Goblin");
    const Handle<LevelComponent> level = dev.Load(MakeLevel(R"({"name": "Room", "children": [1]}, {"name": "Goblin"},
        {"name": "Lift", "mesh": 0}, {"name": "Key"}, {"name": "Wall", "mesh": 0, "extras": {"visible": 0}},
        {"name": "A", "children": [6]}, {"name": "Coin"}, {"name": "B", "children": [8]}, {"name": "Coin"},
        {"name": "Crate-rigid", "mesh": 0, "translation": [0, 0.3, 0]})"));
    const Handle<Actor> player = level->Get("Goblin"), rider = dev.world.Spawn<Actor>(), key = level->Get("Key");
    player->SetPosition({5, 0, 5});
    rider->SetParent(level->Get("Lift"));
    key->SetParent(player);
    level->Get("A")->GetChildren()[0]->Destroy();
    for (int frame = 0; frame < 9; ++frame) dev.game.RunFrame(0.1);

    dev.Save(MakeLevel(R"({"name": "Room-nocol", "translation": [0, 0, 20], "children": [1]}, {"name": "Goblin.001"},
        {"name": "Lift-col", "mesh": 0, "scale": [20, 1, 20]}, {"name": "Lock"}, {"name": "Wall", "mesh": 0},
        {"name": "B", "children": [6]}, {"name": "Coin"}, {"name": "Crate-rigid", "mesh": 0, "translation": [-9, 0.3, 0]})"));
    REQUIRE((player && rider && key));
    CHECK(Near(player->GetWorldPosition(), {5, 0, 5}));
    CHECK(level->Get("Goblin.001") == player);
    CHECK(level->Get("Wall")->GetComponent<MeshComponent>()->IsVisible());
    CHECK(level->FindAll("Coin").size() == 1);
    CHECK(Near(level->Get("Crate")->GetPosition().x, 9, 0.1));
}

TEST_CASE("Saving the file changes what changed in it, and leaves what the game has done")
{
    LevelGame dev;
    dev.levels.SpawnAs<Goblin>("Goblin");
    const Handle<LevelComponent> level = dev.Load(MakeLevel(R"(
        {"name": "Floor", "mesh": 0}, {"name": "Old", "mesh": 0, "translation": [-5, 0, 0], "children": [2]}, {"name": "Kept"},
        {"name": "Goblin", "extras": {"hp": 3}}, {"name": "Goblin.001", "extras": {"hp": 3}}, {"name": "Coin"})"));
    const Handle<Actor> floor = level->Get("Floor"), kept = level->Get("Kept");
    const Handle<Goblin> player = level->Get("Goblin").As<Goblin>(), other = level->Get("Goblin.001").As<Goblin>();
    player->SetPosition({1, 0, 1});
    player->hp = other->hp = 1;
    level->Get("Coin")->Destroy();
    dev.game.RunFrame(0.1);

    dev.Save(MakeLevel(R"(
        {"name": "New", "mesh": 0, "translation": [-15, 0, 0]}, {"name": "Floor", "mesh": 0, "translation": [-10, 0, 0]},
        {"name": "Kept"}, {"name": "Goblin", "translation": [0, 7, 0], "extras": {"hp": 3}},
        {"name": "Goblin.001", "translation": [0, 7, 0], "extras": {"hp": 9}}, {"name": "Coin"})"));
    CHECK(dev.FindSolid(0) + dev.FindSolid(5) + dev.FindSolid(10) + dev.FindSolid(15) == "FloorNew");
    CHECK((level->Get("Floor") == floor && kept && !level->Get("Coin")));
    CHECK((player->GetPosition() == Vector3{1, 0, 1} && player->hp == 1));
    CHECK((other->GetPosition() == Vector3{0, 7, 0} && other->hp == 9));

    dev.Save("{ half of a file");
    CHECK(dev.FindSolid(15) == "New");
}
#endif
