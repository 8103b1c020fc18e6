#include "Support/Maths.h"
#include "Support/Scripted.h"

using namespace koro;

namespace
{

/// The hierarchy done the slow and obvious way.
struct NaiveNode
{
    Matrix4 GetWorld() const { return parent ? parent->GetWorld() * local.ToMatrix4() : local.ToMatrix4(); }
    Quaternion GetRotation() const { return parent ? parent->GetRotation() * local.rotation : local.rotation; }
    bool IsVisible() const { return visible && (!parent || parent->IsVisible()); }
    bool IsBelow(const NaiveNode* other) const { return this == other || (parent && parent->IsBelow(other)); }

    Handle<Actor> actor;
    NaiveNode* parent = nullptr;
    Transform local;
    bool visible = true;
};

}  // namespace

TEST_CASE("World transforms and visibility are never stale")
{
    Random random(GENERATE(1U, 2U, 3U, 4U));
    World world;
    std::vector<NaiveNode> nodes(20);
    for (NaiveNode& node : nodes) node.actor = world.Spawn<Actor>();

    for (int turn = 0; turn < 1500; ++turn)
    {
        NaiveNode& node = PickFrom(random, nodes);
        NaiveNode* other = random.Chance(0.2f) ? nullptr : &PickFrom(random, nodes);
        switch (random.Int(0, 5))
        {
        case 0: node.actor->SetPosition(node.local.position = random.OnSphere()); break;
        case 1: node.actor->SetRotation(node.local.rotation = random.Rotation()); break;
        case 2: node.actor->SetScale(node.local.scale = random.InBox({-1.1f, 0.8f, 0.8f}, {1.1f, 1.2f, 1.2f})); break;
        case 3: node.actor->SetVisible(node.visible = random.Chance(0.8f)); break;
        case 4: world.Step(); break;
        default:
            if (other && other->IsBelow(&node))
                CHECK_THROWS_AS(node.actor->SetParent(other->actor), Error);
            else
                node.actor->SetParent((node.parent = other) ? other->actor : nullptr);
        }

        // Reading only one leaves the others' caches in every state.
        const NaiveNode& read = PickFrom(random, nodes);
        REQUIRE(Near(read.actor->GetWorldTransform(), read.GetWorld(), 1e-4));
        REQUIRE(SameRotation(read.actor->GetWorldRotation(), read.GetRotation(), 1e-4));
        REQUIRE(read.actor->IsVisible() == read.IsVisible());
    }
}

TEST_CASE("World-space setters and Keep::World undo the parent")
{
    World world;
    Random random(5);
    for (int i = 0; i < 50; ++i)
    {
        const Handle<Actor> parent = world.Spawn<Actor>(), child = world.Spawn<Actor>();
        parent->SetTransform({random.OnSphere() * 5, random.Rotation(), Vector3::One() * random.Float(0.5f, 2)});
        child->SetTransform({random.OnSphere(), random.Rotation(), {1, 2, 3}});
        const Matrix4 before = child->GetWorldTransform();
        child->SetParent(parent, Keep::World);
        CHECK(Near(child->GetWorldTransform(), before, 1e-4));

        const Vector3 place = random.OnSphere(), direction = random.OnSphere();
        child->SetWorldPosition(place);
        child->LookAt(place + direction);
        CHECK(Near(child->GetWorldPosition(), place, 1e-4));
        CHECK(Near(child->GetForward(), direction, 1e-4));
    }
}

TEST_CASE("A bad parent is refused by name, and nothing changes")
{
    World world, elsewhere;
    const Handle<Actor> arm = world.Spawn<Actor>(), hand = world.Spawn<Actor>(), flat = world.Spawn<Actor>();
    arm->SetName("arm");
    hand->SetName("hand");
    hand->SetParent(arm);
    flat->SetScale({1, 0, 1});

    CHECK_THROWS_WITH(arm->SetParent(hand), Says("cycle") && Says("'arm'") && Says("'hand'"));
    CHECK_THROWS_WITH(arm->SetParent(arm), Says("cycle"));
    CHECK_THROWS_WITH(hand->SetParent(elsewhere.Spawn<Actor>()), Says("different Worlds"));
    CHECK_THROWS_WITH(hand->SetParent(flat, Keep::World), Says("scale of 0"));
    CHECK(arm->GetParent().IsEmpty());
    CHECK(arm->GetChildren() == std::vector{hand});
}

TEST_CASE("A chain 100,000 deep can be built, moved, drawn, hidden and destroyed")
{
    constexpr int kDepth = 100'000;
    World world;
    const Handle<Actor> root = world.Spawn<Actor>();
    Handle<Actor> tip = root;
    for (int i = 0; i < kDepth; ++i)
    {
        const Handle<Actor> link = world.Spawn<Actor>();
        world.Spawn<Actor>()->SetParent(link);  // so that the check for a cycle has something to do
        link->SetPosition({1, 0, 0});
        link->SetParent(std::exchange(tip, link));
    }
    CHECK(Near(tip->GetWorldPosition(), {kDepth, 0, 0}));
    root->SetPosition({0, 7, 0});
    CHECK(Near(tip->GetWorldPosition(), {kDepth, 7, 0}));
    CHECK(Near(world.PrepareFrame().drawn.Get(tip->GetNode()).worldFromLocal.GetTranslation(), {kDepth, 7, 0}));
    CHECK_THROWS_WITH(root->SetParent(tip), Says("cycle"));

    root->SetVisible(false);
    CHECK_FALSE(tip->IsVisible());
    root->Destroy();
    world.Step();
    CHECK(world.Find<Actor>().IsEmpty());
}

TEST_CASE("A rotation has length 1 after ten million turns")
{
    World world;
    Actor& top = *world.Spawn<Actor>();
    const Vector3 axis{1, 2, 3};
    const Angle turn = Degrees(1.5);
    for (int i = 0; i < 10'000'000; ++i) top.Rotate(axis, turn);
    CHECK(Near(Length(top.GetRotation().ToVector4()), 1, 1e-6));
}

TEST_CASE("Degenerate turns leave a usable rotation")
{
    World world;
    const Handle<Actor> actor = world.Spawn<Actor>();
    actor->SetRotation(Quaternion(Vector4{0, 0, 0, 0}));
    actor->Rotate(Vector3::Zero(), Degrees(90));
    actor->LookAt(actor->GetPosition());
    CHECK(SameRotation(actor->GetRotation(), Quaternion()));
    actor->LookAt({0, 5, 0});
    CHECK(Near(actor->GetForward(), Vector3::UnitY()));
}

TEST_CASE("Rotate gives the same bits for a small turn as its formula does, since recordings depend on them")
{
    World world;
    Random random(8);
    const Handle<Actor> actor = world.Spawn<Actor>();
    const Vector3 axes[] = {Vector3::UnitX(), -Vector3::UnitY(), Vector3::UnitZ(), {1, 1, 0}, Vector3::Zero()};
    for (int i = 0; i < 3000; ++i)
    {
        if (i % 3 == 0) actor->SetRotation(random.Chance(0.5f) ? Quaternion::Identity() : random.Rotation());
        const Vector3 axis = random.Chance(0.5f) ? PickFrom(random, axes) : random.OnSphere();
        const Angle angle = Degrees(random.Chance(0.1f) ? 0 : random.Float(-20, 20));
        const Quaternion expected = Quaternion(axis, angle) * Renormalize(actor->GetRotation());
        actor->Rotate(axis, angle);
        using Bits = std::array<std::uint32_t, 4>;
        REQUIRE(std::bit_cast<Bits>(actor->GetRotation()) == std::bit_cast<Bits>(expected));
    }
}
