// Wireframe cubes that share one shape, and so one draw call. W and S walk, A and D turn, and Space shows what debug
// drawing can do. Walk through a cube: its edges are cut at the near plane and never dropped.
#include <koro/Koro.h>

#include <cstdio>

using namespace koro;

namespace
{

LineShapeRef MakeCube()
{
    const Vector3 a{-1, -1, -1}, b{-1, 1, -1}, c{1, 1, -1}, d{1, -1, -1};  // the near face
    const Vector3 e{-1, -1, 1}, f{-1, 1, 1}, g{1, 1, 1}, h{1, -1, 1};      // the far one
    return LineShape::CreatePolygons(
        {{a, b, c, d}, {h, g, f, e}, {e, f, b, a}, {d, c, g, h}, {b, f, g, c}, {e, a, d, h}});
}

/// A solid with its own triangles drawn over it.
class Ball : public Actor
{
public:
    explicit Ball(ActorInit& init) : Actor(init)
    {
        const MeshRef sphere = Primitives::CreateSphere(1.2f, 16);
        AddComponent<MeshComponent>(sphere, Material{.color = Color::FromHex(0x3A4A78)});
        AddComponent<LineComponent>(LineShape::CreateWireframe(sphere));
        SetPosition({0, 1.6f, 5});
    }

    void UpdateActor(float deltaTime) override
    {
        Rotate({0.3f, 1, 0}, Degrees(20) * deltaTime);
        if (GetInput().WasPressed(Key::Space)) mShowsDebug = !mShowsDebug;
        if (!mShowsDebug) return;

        DebugDraw& debug = GetWorld().GetDebugDraw();
        debug.DrawAxes(GetWorldTransform(), 2, {.width = 3, .onTop = true});
        debug.DrawBox(GetComponent<MeshComponent>()->GetModel()->bounds, GetWorldTransform(), Color::Yellow());
        debug.DrawSphere({GetPosition(), 2.1f}, Color::Cyan().WithAlpha(0.5f));
    }

private:
    bool mShowsDebug = false;
};

class Visitor : public Camera
{
public:
    explicit Visitor(ActorInit& init) : Camera(init, {0, 1.6f, -4}) {}

    void UpdateActor(float /*deltaTime*/) override
    {
        GetWorld().GetDebugDraw().DrawGrid({}, 40, 1, Color::FromHex(0x39435C));

        HostScreen& screen = GetWorld().GetScreen();
        char title[100];
        std::snprintf(title, sizeof title, "Wireframe | %.0f FPS | x %.1f  z %.1f | yaw %.0f", screen.GetFrameRate(),
                      GetPosition().x, GetPosition().z, mWalk->GetYaw().ToDegrees());
        screen.SetTitle(title);
        if (GetInput().WasPressed(Key::Escape)) GetWorld().Quit();
    }

private:
    Handle<WalkComponent> mWalk = AddComponent<WalkComponent>();
};

void SetUp(World& world)
{
    world.Spawn<Visitor>();
    world.Spawn<DirectionalLight>(Vector3{0.5f, -0.7f, 0.5f});
    world.Spawn<Ball>();

    const LineShapeRef shape = MakeCube();
    for (int i = 0; i < 10; ++i)
    {
        const Handle<Actor> cube = world.Spawn<Actor>();
        cube->SetPosition({i % 2 == 0 ? -3.5f : 3.5f, 1, float(i - i % 2) * 2 + 2});
        cube->AddComponent<LineComponent>(shape, Color::FromHsv(Degrees(36 * i), 0.6f, 1))->SetWidth(2.5f);
    }
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Wireframe"}, SetUp);
}
