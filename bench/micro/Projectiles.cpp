// Times projectiles against moving targets. The baseline is what a game would otherwise write: the same actors, each
// moved by hand after one ray test in a bare Bullet world. Neither side's time includes moving the targets. Then it
// times rolls of dice. Times are of this process's CPU.
#include "Timing.h"

#include <koro/Koro.h>

#include <btBulletCollisionCommon.h>
#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <numeric>

using namespace koro;

namespace
{

btVector3 ToBullet(Vector3 v)
{
    return {v.x, v.y, v.z};
}

/// Calls a function at a chosen point in each step.
struct Hook : Component
{
    Hook(ComponentInit& init, int order, std::function<void()> call) : Component(init, order), callback(std::move(call))
    {
    }
    void Update(float /*deltaTime*/) override { callback(); }

    std::function<void()> callback;
};

/// Boxes and balls 1 m across that circle in an arena, with shots at 60 m/s between them. Each shot that ends is
/// replaced.
class Arena
{
public:
    Arena(int shotCount, int targetCount, bool usesRays)
        : mShots(static_cast<std::size_t>(shotCount)), mUsesRays(usesRays)
    {
        const Vector3 reach = Vector3{50, 10, 50} * std::cbrt(static_cast<float>(targetCount) / 500);
        mBounds = {-reach, reach};
        mRays.setForceUpdateAllAabbs(true);
        for (int i = 0; i < targetCount; ++i) AddTarget(i % 2 == 0);

        const Handle<Actor> hooks = mWorld.Spawn<Actor>();
        hooks->AddComponent<Hook>(UpdateOrder::kActors, [this] { MoveTargets(); });
        hooks->AddComponent<Hook>(UpdateOrder::kPhysics + 1, [this] {
            mStart = GetCpuMs();
            if (mUsesRays) FlyByRays();
        });
        hooks->AddComponent<Hook>(UpdateOrder::kLate, [this] { times.push_back(GetCpuMs() - mStart); });
    }

    void Step()
    {
        for (Shot& shot : mShots)
            if (!shot.actor) Fire(shot);
        mWorld.Step();
    }

    Times times;
    int hits = 0;

private:
    struct Target
    {
        Handle<Actor> actor;
        Vector3 center;
        Angle phase;
        btCollisionObject object;
    };

    struct Shot
    {
        Handle<Actor> actor;
        Vector3 velocity;
        float lifetime = 0;
    };

    void AddTarget(bool isBox)
    {
        Target& target = mTargets.emplace_back();
        target.actor = mWorld.Spawn<Actor>();
        target.center = mRandom.InBox(mBounds);
        target.phase = Degrees(mRandom.Float(0, 360));
        target.actor->SetPosition(target.center);
        target.actor->AddComponent<BodyComponent>(isBox ? Collider::CreateBox({1, 1, 1}) : Collider::CreateSphere(0.5f),
                                                  BodyKind::Kinematic);
        target.object.setCollisionShape(isBox ? static_cast<btCollisionShape*>(&mBox) : &mSphere);
        target.object.getWorldTransform().setOrigin(ToBullet(target.center));
        if (mUsesRays) mRays.addCollisionObject(&target.object);
    }

    void MoveTargets()
    {
        for (Target& target : mTargets)
        {
            target.phase += Degrees(2);
            target.actor->SetPosition(target.center + Vector3{Cos(target.phase), 0, Sin(target.phase)} * 3);
            target.object.getWorldTransform().setOrigin(ToBullet(target.actor->GetPosition()));
        }
        if (mUsesRays) mRays.performDiscreteCollisionDetection();  // which also tidies its tree
    }

    void Fire(Shot& shot)
    {
        const Vector3 from = mRandom.InBox(mBounds), toward = mRandom.InBox(mBounds) - from;
        shot = {mWorld.Spawn<Actor>(), Normalize(toward) * 60, Length(toward) / 60};
        shot.actor->SetPosition(from);
        if (mUsesRays) return;
        shot.actor->AddComponent<ProjectileComponent>(
            ProjectileSettings{.velocity = shot.velocity, .lifetime = shot.lifetime},
            [this](const ProjectileHit&) { ++hits; });
    }

    void FlyByRays()
    {
        for (Shot& shot : mShots)
        {
            const Vector3 from = shot.actor->GetPosition(), to = from + shot.velocity / 60;
            btCollisionWorld::ClosestRayResultCallback result(ToBullet(from), ToBullet(to));
            mRays.rayTest(ToBullet(from), ToBullet(to), result);
            shot.actor->SetPosition(to);
            shot.lifetime -= 1 / 60.0f;
            hits += result.hasHit() ? 1 : 0;
            if (result.hasHit() || shot.lifetime <= 0) shot.actor->Destroy();
        }
    }

    World mWorld;
    Random mRandom;
    Box mBounds;
    std::vector<Shot> mShots;
    std::deque<Target> mTargets;
    bool mUsesRays;
    double mStart = 0;

    btBoxShape mBox{{0.5f, 0.5f, 0.5f}};
    btSphereShape mSphere{0.5f};
    btDefaultCollisionConfiguration mConfiguration;
    btCollisionDispatcher mDispatcher{&mConfiguration};
    btDbvtBroadphase mBroadphase;
    btCollisionWorld mRays{&mDispatcher, &mBroadphase, &mConfiguration};
};

void MeasureShots(int shots, int targets, int steps)
{
    if (!IsWanted(fmt::format("{} shots, {} targets", shots, targets))) return;
    Arena swept(shots, targets, false), rays(shots, targets, true);
    for (int step = 0; step < steps; ++step)
    {
        swept.Step();
        rays.Step();
    }
    // Means, as Koro sorts its targets only in some steps.
    const auto getMean = [&](const Times& times) { return std::reduce(times.begin(), times.end()) / steps; };
    const double ours = getMean(swept.times), theirs = getMean(rays.times);
    fmt::print("{:>8} {:>8} {:>10.4f} {:>10.4f} {:>7.2f}x {:>9} {:>9}\n", shots, targets, ours, theirs, theirs / ours,
               swept.hits, rays.hits);
}

void MeasureRolls(int count, int sides, float size)
{
    if (!IsWanted(fmt::format("{} d{} dice", count, sides))) return;
    World world;
    for (const Vector3& place :
         {Vector3{0, -10, 0}, Vector3{16, 0, 0}, Vector3{-16, 0, 0}, Vector3{0, 0, 16}, Vector3{0, 0, -16}})
        world.Spawn<Actor>()->AddComponent<SolidComponent>(
            Collider::CreateBox(Vector3::One() * (20 * size)).At(place * size));
    const Handle<SaikoroGroup> group = world.Spawn<SaikoroGroup>();
    for (int i = 0; i < count; ++i) group->Add(world.Spawn<Saikoro>(sides, size));

    Times free, plans;
    for (int roll = 0; roll < 40; ++roll)
    {
        Vector3 place{-4, 1, -4};
        for (const Handle<Saikoro>& die : group->GetDice())
        {
            die->Teleport(place * size);
            place = place.x < 4 ? place + Vector3{2, 0, 0} : Vector3{-4, 1, place.z + 2};
        }
        const double start = GetCpuMs();
        roll % 2 == 0 ? group->Throw() : group->RollTo(std::vector(static_cast<std::size_t>(count), sides));
        world.Step();
        if (roll % 2 == 1) plans.push_back(GetCpuMs() - start);
        while (group->IsRolling()) world.Step();
        if (roll % 2 == 0) free.push_back(GetCpuMs() - start);
    }
    fmt::print("{:>4} d{:<3} {:>7} {:>12.2f} {:>14.2f} {:>9.2f}\n", count, sides, size, GetMedian(free),
               GetMedian(plans), GetGreatest(plans));
}

}  // namespace

int main()
{
    fmt::print("{:>8} {:>8} {:>10} {:>10} {:>8} {:>9} {:>9}\n", "shots", "targets", "Koro ms", "Bullet ms", "faster",
               "Koro hits", "ray hits");
    MeasureShots(100, 20, 2000);
    MeasureShots(100, 500, 500);
    MeasureShots(10'000, 500, 200);
    MeasureShots(100'000, 5000, 30);

    fmt::print("\n{:>9} {:>7} {:>12} {:>14} {:>9}\n", "dice", "size m", "free roll ms", "RollTo step ms", "worst ms");
    for (const float size : {0.016f, 1.0f})
        for (const auto& [count, sides] : {std::pair{1, 6}, {5, 6}, {5, 20}, {20, 6}}) MeasureRolls(count, sides, size);
}
