// Times a World of actors with BodyComponents beside the same scene in Bullet's own btDiscreteDynamicsWorld, with its
// default settings and no actors. The two take their steps in turn, and times are of this thread's CPU.
#include "Timing.h"

#include <koro/Koro.h>

#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

using namespace koro;

namespace
{

constexpr float kStep = 1 / 60.0f;

enum class Solid
{
    Box,
    Sphere,
    Hull
};

/// Upright stacks of four, or a cloud eight deep that falls into a heap.
std::vector<Transform> LayOut(int count, bool isHeap)
{
    Random random(1);
    const int layers = isHeap ? 8 : 4, side = static_cast<int>(std::ceil(std::sqrt(count / layers)));
    std::vector<Transform> places;
    for (int i = 0; i < count; ++i)
    {
        const int column = i / layers, row = column / side;
        const Vector3 cell{float(column % side), float(i % layers), float(row)};
        if (isHeap)
            places.push_back({cell * 1.9f + random.InBox({0, 1, 0}, {0.1f, 1.1f, 0.1f}), random.Rotation()});
        else
            places.push_back({cell * Vector3{2, 1, 2} + Vector3{0, 0.5f, 0}});
    }
    return places;
}

/// A square 4 m wide of gentle waves, cut into cells of 2 cm. Each three corners are a triangle.
std::vector<Vector3> CutFloor()
{
    constexpr int kCells = 200;
    std::vector<Vector3> corners;
    for (int row = 0; row < kCells; ++row)
        for (int column = 0; column < kCells; ++column)
            for (const Vector2 corner : {Vector2{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}})
            {
                const Vector2 place = (Vector2{float(column), float(row)} + corner) * 0.02f - Vector2{2, 2};
                corners.push_back({place.x, 1 + 0.05f * std::sin(3 * place.x) * std::cos(2 * place.y), place.y});
            }
    return corners;
}

class KoroScene
{
public:
    explicit KoroScene(Solid solid)
        : mModel(Model::Create(solid == Solid::Box      ? Primitives::CreateCube()
                               : solid == Solid::Sphere ? Primitives::CreateSphere()
                                                        : Primitives::CreateCylinder(0.5f, 1, 8)))
    {
        mWorld.Spawn<Actor>()->AddComponent<SolidComponent>(Collider::CreateBox({400, 1, 400}).At({0, -0.5f, 0}));
    }

    void Spawn(const std::vector<Transform>& places)
    {
        for (const Transform& place : places)
        {
            const Handle<Actor> actor = mWorld.Spawn<Actor>();
            actor->SetTransform(place);
            actor->AddComponent<MeshComponent>(mModel);
            mBodies.push_back(actor->AddComponent<BodyComponent>());
        }
        Step();
    }

    void AddMesh(const std::vector<Vector3>& corners)
    {
        MeshData data;
        data.positions = corners;
        mWorld.Spawn<Actor>()->AddComponent<SolidComponent>(
            Collider::CreateMesh(Model::Create(Mesh::Create(std::move(data)))));
    }

    void Step() { mWorld.Step(); }
    void Wake(std::size_t count)
    {
        for (std::size_t i = 0; i < count; ++i) mBodies[i]->Wake();
    }

    void Clear()
    {
        for (const Handle<BodyComponent>& body : mBodies) body->GetOwner().Destroy();
        mBodies.clear();
        Step();
    }

private:
    World mWorld;
    ModelRef mModel;
    std::vector<Handle<BodyComponent>> mBodies;
};

class BulletScene
{
public:
    explicit BulletScene(Solid solid)
    {
        for (const Vertex& vertex : std::vector(Primitives::CreateCylinder(0.5f, 1, 8)->vertices))
            mHull.addPoint({vertex.position.x, vertex.position.y, vertex.position.z});
        mHull.optimizeConvexHull();
        mShape = solid == Solid::Box      ? &mBox
                 : solid == Solid::Sphere ? static_cast<btCollisionShape*>(&mSphere)
                                          : &mHull;
        mWorld.setGravity({0, -9.81f, 0});
        mFloor.getWorldTransform().setOrigin({0, -0.5f, 0});
        mFloor.setFriction(std::sqrt(0.6f));  // Bullet multiplies the two
        mWorld.addRigidBody(&mFloor);
    }

    void Spawn(const std::vector<Transform>& places)
    {
        for (const auto& [p, q, scale] : places)
        {
            btCollisionShape* shape = mShape;
            if (scale != Vector3::One())
                shape =
                    mOtherShapes.emplace_back(std::make_unique<btBoxShape>(btVector3(scale.x, scale.y, scale.z) / 2))
                        .get();
            btVector3 inertia;
            shape->calculateLocalInertia(1, inertia);
            btRigidBody& body = *mBodies.emplace_back(std::make_unique<btRigidBody>(1.0f, nullptr, shape, inertia));
            body.setCenterOfMassTransform(btTransform({q.x, q.y, q.z, q.w}, {p.x, p.y, p.z}));
            body.setFriction(std::sqrt(0.6f));
            mWorld.addRigidBody(&body);
        }
        Step();
    }

    void AddMesh(const std::vector<Vector3>& corners)
    {
        const auto get = [&](std::size_t i) { return btVector3(corners[i].x, corners[i].y, corners[i].z); };
        for (std::size_t i = 0; i < corners.size(); i += 3) mTriangles.addTriangle(get(i), get(i + 1), get(i + 2));
        mMesh.setCollisionShape(
            mOtherShapes.emplace_back(std::make_unique<btBvhTriangleMeshShape>(&mTriangles, true)).get());
        mWorld.addRigidBody(&mMesh);
    }

    void Step() { mWorld.stepSimulation(kStep, 0); }
    void Wake(std::size_t count)
    {
        for (std::size_t i = 0; i < count; ++i) mBodies[i]->activate();
    }

    void Clear()
    {
        for (const auto& body : mBodies) mWorld.removeRigidBody(body.get());
        mBodies.clear();
        Step();
    }

private:
    btBoxShape mSlab{{200, 0.5f, 200}}, mBox{{0.5f, 0.5f, 0.5f}};
    btSphereShape mSphere{0.5f};
    btConvexHullShape mHull;
    btCollisionShape* mShape = nullptr;
    btTriangleMesh mTriangles;
    std::vector<std::unique_ptr<btCollisionShape>> mOtherShapes;
    btRigidBody mFloor{0, nullptr, &mSlab}, mMesh{0, nullptr, &mSlab};
    std::vector<std::unique_ptr<btRigidBody>> mBodies;
    btDefaultCollisionConfiguration mConfiguration;
    btCollisionDispatcher mDispatcher{&mConfiguration};
    btDbvtBroadphase mBroadphase;
    btSequentialImpulseConstraintSolver mSolver;
    btDiscreteDynamicsWorld mWorld{&mDispatcher, &mBroadphase, &mSolver, &mConfiguration};
};

struct Race
{
    Race(Solid solid, int bodies) : koro(solid), bullet(solid), count(static_cast<std::size_t>(bodies)) {}

    /// Prints the mean time of `action`. Before each, the first `awake` bodies are kept from sleeping.
    template <class Action>
    void Run(const char* name, int repeats, std::size_t awake, Action action)
    {
        double ours = 0, theirs = 0;
        for (int i = 0; i < repeats; ++i)
        {
            koro.Wake(awake);
            bullet.Wake(awake);
            ours += TimeCpuMs([&] { action(koro); }) / repeats;
            theirs += TimeCpuMs([&] { action(bullet); }) / repeats;
        }
        if (name && IsWanted(name)) Print(name, ours, theirs);
    }

    /// Prints the median time to destroy bodies, once the code for it has been run before.
    void RunClearing(const char* name, int repeats, const std::vector<Transform>& places)
    {
        const auto measure = [&](auto& scene) {
            scene.Spawn(places);
            return TimeMs([&] { scene.Clear(); });
        };
        const auto [ours, theirs] =
            TakeTurns(repeats, [&](bool isKoro, int) { return Times{isKoro ? measure(koro) : measure(bullet)}; });
        Print(name, ours, theirs);
    }

    void Print(const char* name, double ours, double theirs) const
    {
        fmt::print("{:<34}{:>7}{:>11.4f}{:>11.4f}{:>9.2f}\n", name, count, ours, theirs, ours / theirs);
    }

    KoroScene koro;
    BulletScene bullet;
    std::size_t count;
};

}  // namespace

int main()
{
    const auto step = [](auto& scene) { scene.Step(); };
    const char *spawn = "spawn stacks, and a step", *destroy = "destroy stacks, and a step";
    const char *awake = "step stacks, awake", *asleep = "step stacks, asleep", *oneAwake = "step stacks, one awake";
    const char *destroyAgain = "destroy stacks, again and again", *withDie = "step stacks and a 16 mm die, awake";
    fmt::print("{:<34}{:>7}{:>11}{:>11}{:>9}\n", "Milliseconds", "Bodies", "Koro", "Bullet", "Ratio");
    for (const int count : {20, 2000})
    {
        Race stacks(Solid::Box, count);
        if (std::ranges::any_of(std::array{spawn, awake, asleep, oneAwake, destroy, destroyAgain}, IsWanted))
        {
            const std::vector<Transform> places = LayOut(count, false);
            stacks.Run(spawn, 1, 0, [&](auto& scene) { scene.Spawn(places); });
            stacks.Run(awake, 100, stacks.count, step);
            stacks.Run(nullptr, 140, 0, step);
            stacks.Run(asleep, 100, 0, step);
            stacks.Run(oneAwake, 100, 1, step);
            stacks.Run(destroy, 1, 0, [](auto& scene) { scene.Clear(); });
            if (IsWanted(destroyAgain)) stacks.RunClearing(destroyAgain, count < 100 ? 201 : 5, places);
        }
        if (IsWanted(withDie))
        {
            Race race(Solid::Box, count + 1);
            std::vector<Transform> places = LayOut(count, false);
            places.push_back({{1, 0.05f, 1}, {}, Vector3::One() * 0.016f});
            race.Run(nullptr, 1, 0, [&](auto& scene) { scene.Spawn(places); });
            race.Run(withDie, 100, race.count, step);
        }

        const std::pair<Solid, const char*> heaps[] = {{Solid::Box, "step boxes falling into a heap"},
                                                       {Solid::Sphere, "step spheres falling into a heap"},
                                                       {Solid::Hull, "step hulls falling into a heap"}};
        for (const auto& [solid, name] : heaps)
        {
            if (!IsWanted(name)) continue;
            Race heap(solid, count);
            const std::vector<Transform> cloud = LayOut(count, true);
            heap.Run(nullptr, 1, 0, [&](auto& scene) { scene.Spawn(cloud); });
            heap.Run(name, 200, heap.count, step);
        }
    }
    if (const char* name = "step a box on 2 cm triangles"; IsWanted(name))
    {
        Race race(Solid::Box, 1);
        const std::vector<Vector3> floor = CutFloor();
        race.Run(nullptr, 1, 0, [&](auto& scene) {
            scene.AddMesh(floor);
            scene.Spawn({{{0, 1.55f, 0}, Quaternion(Vector3::UnitY(), Degrees(20))}});
        });
        race.Run(name, 100, 1, step);
    }
    if (!IsWanted(spawn) && !IsWanted(destroy)) return 0;
    Race large(Solid::Box, 10'000);
    const std::vector<Transform> places = LayOut(10'000, false);
    large.Run(spawn, 1, 0, [&](auto& scene) { scene.Spawn(places); });
    large.Run(destroy, 1, 0, [](auto& scene) { scene.Clear(); });
}
