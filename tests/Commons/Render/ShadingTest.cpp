// The colour of one surface, against the lighting equations worked out here.
#include "Support/LogCapture.h"
#include "Support/Pixels.h"

#include <koro/Actors/DirectionalLight.h>

#include <cmath>

using namespace koro;

namespace
{

constexpr float kAmbient = 0.1f;
constexpr float kSunlight = 0.6f;
const Vector3 kToSun = Normalize(Vector3{1, 2, -4});

void LightTheStage(World& world)
{
    SpawnPixelCamera(world);
    world.SetAmbientLight(Color::White(), kAmbient);
    world.Spawn<DirectionalLight>(-kToSun, Color::White(), kSunlight);
}

Color32 ExpectLit(Color color, Vector3 normal, float highlight = 0)
{
    const float diffuse = kAmbient + kSunlight * Max(Dot(normal, kToSun), 0.0f);
    const Vector3 light = color.ToLinear().XYZ() * diffuse + Vector3::One() * kSunlight * highlight;
    return Color::FromLinear({light.x, light.y, light.z, 1});
}

Color32 DrawMiddle(Game& game)
{
    return game.Screenshot().GetPixel(32, 32);
}

}  // namespace

TEST_CASE("A flat colour reads back as given, at every level")
{
    Game game(SmallGame());
    LightTheStage(game.GetWorld());
    Image expected(64, 64);
    for (int level = 0; level < 256; ++level)
    {
        const Color color = Color::FromBytes(level, 255 - level, level * 7 % 256);
        const int x = level % 16 * 4, y = level / 16 * 4;
        SpawnMesh(game.GetWorld(), Primitives::CreateCube(4), {.color = color, .shading = Shading::Flat},
                  {float(x - 30), float(30 - y), 0});
        for (int i = 0; i < 16; ++i) expected.SetPixel(x + i % 4, y + i / 4, color);
    }
    CHECK(CountDifferences(game.Screenshot(), expected) == 0);
    CHECK(game.GetFrameStats().drawCalls == 1);
}

TEST_CASE("Each shading gives the colour that its equation does")
{
    Game game(SmallGame());
    LightTheStage(game.GetWorld());
    const Color paint = Color::FromHex(0xE0C0A0), texel = Color::FromHex(0x90B0F0);
    const Color both = Color::FromLinear(paint.ToLinear() * texel.ToLinear());
    const Handle<MeshComponent> mesh =
        SpawnMesh(game.GetWorld(), Primitives::CreateCube(20),
                  {.color = paint, .texture = Texture::Create(Image(2, 2, texel)), .specular = 0.5f, .shininess = 20});
    const Vector3 normal = -Vector3::UnitZ();

    const float highlight = 0.5f * std::pow(Dot(normal, Normalize(kToSun - Vector3::UnitZ())), 20.0f);
    CHECK(Near(DrawMiddle(game), ExpectLit(both, normal, highlight), 1));
    mesh->SetShading(Shading::Lambert);
    CHECK(Near(DrawMiddle(game), ExpectLit(both, normal), 1));
    mesh->SetShading(Shading::Unlit);
    CHECK(Near(DrawMiddle(game), both, 1));
    mesh->SetShading(Shading::Flat);
    CHECK(Near(DrawMiddle(game), paint, 0));
    mesh->SetTint(texel);
    CHECK(Near(DrawMiddle(game), both, 1));
}

TEST_CASE("With the sun behind or hidden, only ambient light and emission are left")
{
    Game game(SmallGame());
    LightTheStage(game.GetWorld());
    SpawnMesh(game.GetWorld(), Primitives::CreateCube(20),
              {.specular = 1, .emission = Color::FromLinear({0.4f, 0, 0, 1})});
    const Color32 expected = Color::FromLinear({0.4f + kAmbient, kAmbient, kAmbient, 1});

    const Handle<DirectionalLight> sun = game.GetWorld().Find<DirectionalLight>();
    sun->SetVisible(false);
    CHECK(Near(DrawMiddle(game), expected, 1));
    sun->SetVisible(true);
    sun->LookAt({1, 0, -0.05f});
    CHECK(Near(DrawMiddle(game), expected, 1));
}

TEST_CASE("Normals stay square to the surface under any scale, mirrors and shear included")
{
    Game game(SmallGame());
    World& world = game.GetWorld();
    LightTheStage(world);
    const Handle<Actor> parent = world.Spawn<Actor>();
    Actor& floor = SpawnMesh(world, Primitives::CreatePlane(40), {.shading = Shading::Lambert})->GetOwner();
    floor.SetParent(parent);

    Random random(9);
    int seen = 0, hidden = 0;
    for (int i = 0; i < 60; ++i)
    {
        const auto randomScale = [&] {
            return random.InBox({0.5f, 0.5f, 0.5f}, {3, 3, 3}) * Vector3{random.Chance(0.5f) ? 1.0f : -1.0f, 1, 1};
        };
        parent->SetTransform({{}, random.Rotation(), randomScale()});
        floor.SetTransform({{}, random.Rotation(), randomScale()});

        // The normal is square to two lines in the surface, on the side that +Y has gone to.
        const Affine worldFromLocal = Affine::FromMatrix4(floor.GetWorldTransform());
        Vector3 normal = Normalize(Cross(worldFromLocal.GetColumn(0), worldFromLocal.GetColumn(2)));
        if (Dot(normal, worldFromLocal.GetColumn(1)) < 0) normal = -normal;
        if (std::abs(normal.z) < 0.3f) continue;

        const bool facesUs = normal.z < 0;
        ++(facesUs ? seen : hidden);
        CHECK(Near(DrawMiddle(game), facesUs ? ExpectLit(Color::White(), normal) : Color32(Color::Black()), 1));
    }
    CHECK(Min(seen, hidden) > 10);
}

TEST_CASE("Only clockwise triangles show, unless double-sided, and then the back is lit as a front")
{
    Game game(SmallGame());
    LightTheStage(game.GetWorld());
    const MeshRef clockwise = Mesh::Create({.positions = {{0, 20, 0}, {20, -20, 0}, {-20, -20, 0}}});
    const Handle<MeshComponent> mesh = SpawnMesh(game.GetWorld(), clockwise, {.shading = Shading::Lambert});
    const Color32 lit = ExpectLit(Color::White(), -Vector3::UnitZ());
    CHECK(Near(DrawMiddle(game), lit, 1));

    mesh->GetOwner().Rotate(Vector3::UnitY(), Degrees(180));
    CHECK(CountCovered(game.Screenshot()) == 0);
    mesh->SetMaterial({.shading = Shading::Lambert, .doubleSided = true});
    CHECK(Near(DrawMiddle(game), lit, 1));
    mesh->GetOwner().SetScale({-1, 1, 1});
    CHECK(Near(DrawMiddle(game), lit, 1));
}

TEST_CASE("With no camera or light, a mesh of any size anywhere is drawn, lit, with one notice")
{
    Game game(SmallGame());
    const float size = GENERATE(0.016f, 3000.0f);
    const LogCapture log;
    game.GetWorld().SetClearColor(Color::Black());
    game.Draw();
    CHECK(log.messages.empty());

    SpawnMesh(game.GetWorld(), Primitives::CreateCube(size), {}, Vector3{40, -70, 20} * size);
    for (int frame = 0; frame < 3; ++frame) game.RunFrame(1.0 / 60);
    const Image picture = game.Screenshot();
    const Rect covered = FindCovered(picture);
    CHECK(Near(covered.GetCenter(), {32, 32}, 4));
    CHECK((covered.width > 20 && covered.width < 60));
    CHECK(picture.GetPixel(32, static_cast<int>(covered.y) + 1).r > picture.GetPixel(32, 36).r + 10);  // lit from above
    CHECK(log.Count("no Camera and no DirectionalLight") == 1);
    CHECK(log.messages.size() == 1);
}
