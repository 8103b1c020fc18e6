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

    void Step() { mWorld.Step(); }
    void Wake(std::size_t count)
    {
        for (std::size_t i = 0; i < count; ++i) mBodies[i]->Wake();
    }

    void Clear()
    {
        for (const Handle<BodyComponent>& body : mBodies) body->GetOwner().Destroy();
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
        btVector3 inertia;
        mShape->calculateLocalInertia(1, inertia);
        for (const auto& [p, q, scale] : places)
        {
            btRigidBody& body = *mBodies.emplace_back(std::make_unique<btRigidBody>(1.0f, nullptr, mShape, inertia));
            body.setCenterOfMassTransform(btTransform({q.x, q.y, q.z, q.w}, {p.x, p.y, p.z}));
            body.setFriction(std::sqrt(0.6f));
            mWorld.addRigidBody(&body);
        }
        Step();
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
    btRigidBody mFloor{0, nullptr, &mSlab};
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
        if (name && IsWanted(name))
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
    fmt::print("{:<34}{:>7}{:>11}{:>11}{:>9}\n", "Milliseconds", "Bodies", "Koro", "Bullet", "Ratio");
    for (const int count : {20, 2000})
    {
        Race stacks(Solid::Box, count);
        if (std::ranges::any_of(std::array{spawn, awake, asleep, oneAwake, destroy}, IsWanted))
        {
            const std::vector<Transform> places = LayOut(count, false);
            stacks.Run(spawn, 1, 0, [&](auto& scene) { scene.Spawn(places); });
            stacks.Run(awake, 100, stacks.count, step);
            stacks.Run(nullptr, 140, 0, step);
            stacks.Run(asleep, 100, 0, step);
            stacks.Run(oneAwake, 100, 1, step);
            stacks.Run(destroy, 1, 0, [](auto& scene) { scene.Clear(); });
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
    if (!IsWanted(spawn) && !IsWanted(destroy)) return 0;
    Race large(Solid::Box, 10'000);
    const std::vector<Transform> places = LayOut(10'000, false);
    large.Run(spawn, 1, 0, [&](auto& scene) { scene.Spawn(places); });
    large.Run(destroy, 1, 0, [](auto& scene) { scene.Clear(); });
}
