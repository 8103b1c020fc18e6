// The six standard dice in a tray. Space throws them, Enter rolls each to its highest face, and a click holds one.
#include <koro/Koro.h>

using namespace koro;

namespace
{

constexpr float kDieSize = 0.1f;

void SpawnBlock(World& world, Vector3 center, Vector3 size, const Material& material)
{
    Handle<Actor> block = world.Spawn<Actor>();
    block->SetTransform({.position = center, .scale = size});
    block->AddComponent<MeshComponent>(Primitives::CreateCube(), material);
    block->AddComponent<SolidComponent>();
}

void SpawnTray(World& world)
{
    const Material felt{.color = Color::FromHex(0x1F6B50), .shading = Shading::Lambert};
    const Material wood{.color = Color::FromHex(0x7A4A2B), .specular = 0.2f};
    SpawnBlock(world, {0, -0.05f, 0}, {1.2f, 0.1f, 0.7f}, felt);
    for (const float side : {-1.0f, 1.0f})
    {
        SpawnBlock(world, {0.63f * side, 0, 0}, {0.06f, 0.12f, 0.82f}, wood);
        SpawnBlock(world, {0, 0, 0.38f * side}, {1.2f, 0.12f, 0.06f}, wood);
        // Unseen walls above the rim keep the dice in.
        world.Spawn<Actor>()->AddComponent<SolidComponent>(Collider::CreateBox({1, 4, 3}).At({1.1f * side, 0, 0}));
        world.Spawn<Actor>()->AddComponent<SolidComponent>(Collider::CreateBox({3, 4, 1}).At({0, 0, 0.85f * side}));
    }
}

class Hand : public SaikoroGroup
{
public:
    explicit Hand(ActorInit& init) : SaikoroGroup(init)
    {
        AddDie(4, 0xF2B632, {-0.25f, 0, 0.12f}, Degrees(25));
        AddDie(6, 0xF6F0E0, {0, 0, 0.15f}, Degrees(28));
        AddDie(8, 0x2F7FE0, {0.25f, 0, 0.12f}, Degrees(-35));
        AddDie(10, 0x8B4FD0, {-0.24f, 0, -0.1f}, Degrees(-75));
        AddDie(12, 0x2A2A33, {0.24f, 0, -0.1f}, Degrees(65));
        AddDie(20, 0xD5283A, {0, 0, -0.09f}, Degrees(10));
        SetOnSettled([this] { ShowTotal(); });
    }

    void UpdateActor(float /*deltaTime*/) override
    {
        if (GetInput().WasPressed(Key::Space)) Throw();
        if (GetInput().WasPressed(Key::Enter)) RollTo({4, 6, 8, 10, 12, 20});
        if (!GetInput().WasPressed(MouseButton::Left) || IsRolling()) return;
        const std::optional<PickHit> hit = GetWorld().Pick(GetInput().GetMousePosition());
        if (const Handle<Saikoro> die = hit ? hit->actor.As<Saikoro>() : nullptr)
        {
            die->SetHeld(!die->IsHeld());
            die->GetComponent<MeshComponent>()->SetTint(die->IsHeld() ? Color::Gray() : Color::White());
        }
    }

private:
    void AddDie(int sides, std::uint32_t color, Vector3 place, Angle turn)
    {
        Handle<Saikoro> die = Add(GetWorld().Spawn<Saikoro>(sides, kDieSize));
        die->SetColor(Color::FromHex(color));
        die->SetPosition(place + Vector3::UnitY() * die->GetRestingHeight());
        die->SetTopFace(sides);
        die->Rotate(Vector3::UnitY(), turn);
    }

    void ShowTotal() const
    {
        GetWorld().GetScreen().SetTitle(IsCocked() ? "Cocked: throw again" : "Total " + std::to_string(GetTotal()));
    }
};

void SetUp(World& world)
{
    world.SetClearColor(Color::FromHex(0x17130F));
    world.SetAmbientLight(Color::FromHex(0xE8F0FF), 0.3f);
    world.Spawn<DirectionalLight>(Vector3{0.55f, -0.8f, 0.35f}, Color::FromHex(0xFFF4E0), 0.85f)->SetShadows(true);
    Handle<Camera> camera = world.Spawn<Camera>(Vector3{0, 1.05f, -0.62f});
    camera->SetPerspective(Degrees(30));
    camera->LookAt({0, 0, 0.07f});
    SpawnTray(world);
    world.Spawn<Hand>();
}

}  // namespace

int main(int argc, char** argv)
{
    return Game::Run(argc, argv, {.title = "Space: throw. Enter: roll the highest. Click: hold."}, SetUp);
}
