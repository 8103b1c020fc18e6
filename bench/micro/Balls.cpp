// Times Koro's balls beside Box2D's on the same seeded scenes, in CPU milliseconds a step:
//
//   gas    elastic balls that cover a fifth of a box, with no gravity
//   pile   damped balls that fall to the floor and settle about 20 deep; more balls get a wider box
//
// Box2D gets metres, its recommended 8 and 3 iterations, circles that neither spin nor rub, and no bullets. Both
// may put a pile to sleep. Beside each time is what it bought: the energy left in the gas, and the deepest
// overlap left in the pile. Arguments, if any, are the counts to run.
#include "Timing.h"

#include <koro/Actors/World.h>
#include <koro/Commons/Math/Random.h>
#include <koro/Modules/Balls/BallComponent.h>
#include <koro/Modules/Balls/BallSystem.h>
#include <koro/Modules/Balls/BallWorld.h>

#include <box2d/box2d.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace koro;

namespace
{

constexpr float kStepSeconds = 1.0f / 60;
constexpr float kSmallestRadius = 3;
constexpr float kLargestRadius = 5;

struct Setting
{
    const char* name;
    int steps;
    float spacing;  // of the lattice that the balls start on
    int rows;       // or 0 for a square
    float gravity, friction, restitution;
};

constexpr Setting kGas{"gas", 120, 16, 0, 0, 0, 1};
constexpr Setting kPile{"pile", 300, 11, 30, -160, 0.3f, 0.5f};

struct Layout
{
    Rect walls;
    std::vector<BallState> balls;
};

Layout MakeLayout(const Setting& setting, int count)
{
    const int rows = setting.rows > 0 ? setting.rows : static_cast<int>(std::ceil(std::sqrt(count)));
    const int columns = (count + rows - 1) / rows;
    const Vector2 size = Vector2{static_cast<float>(columns), static_cast<float>(rows)} * setting.spacing;
    Layout layout{{-size.x / 2, -size.y / 2, size.x, size.y}, {}};
    Random random(1);
    for (int i = 0; i < count; ++i)
    {
        const int column = i / rows, row = i % rows;
        const Vector2 cell{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f};
        const float radius = random.Float(kSmallestRadius, kLargestRadius);
        const Vector2 velocity{random.Float(-150, 150), random.Float(-150, 150)};
        layout.balls.push_back(
            {layout.walls.GetPosition() + cell * setting.spacing, velocity, radius, radius * radius});
    }
    // In a game that has run for a while, neighbours in space are not neighbours in memory.
    for (int i = count - 1; i > 0; --i)
        std::swap(*(layout.balls.begin() + i), *(layout.balls.begin() + random.Int(0, i)));
    return layout;
}

/// For a BallWorld or a BallSystem.
void Configure(auto& balls, const Setting& setting, const Layout& layout)
{
    balls.SetWalls(layout.walls);
    balls.SetGravity({0, setting.gravity});
    balls.SetFriction(setting.friction);
    balls.SetRestitution(setting.restitution);
}

class WithBallWorld
{
public:
    WithBallWorld(const Setting& setting, const Layout& layout)
    {
        Configure(mWorld, setting, layout);
        for (const BallState& ball : layout.balls) mIds.push_back(mWorld.Add(ball));
    }

    void Step() { mWorld.Step(kStepSeconds); }
    BallState Get(std::size_t index) const { return mWorld.Get(mIds[index]); }

private:
    BallWorld mWorld;
    std::vector<BallId> mIds;
};

/// As in a game: an actor for each ball, and a whole World::Step.
class WithComponents
{
public:
    WithComponents(const Setting& setting, const Layout& layout)
    {
        Configure(mWorld.GetSystem<BallSystem>(), setting, layout);
        for (const BallState& ball : layout.balls)
        {
            const Handle<Actor> actor = mWorld.Spawn<Actor>();
            actor->SetPosition({ball.position.x, ball.position.y, 0});
            mBalls.emplace_back(actor->AddComponent<BallComponent>(ball.radius, ball.mass))->SetVelocity(ball.velocity);
        }
    }

    void Step() { mWorld.Step(); }

    BallState Get(std::size_t index) const
    {
        const BallComponent& ball = *mBalls[index];
        const Vector3 position = ball.GetOwner().GetPosition();
        return {{position.x, position.y}, ball.GetVelocity(), ball.GetRadius(), ball.GetMass()};
    }

private:
    World mWorld;
    std::vector<Handle<BallComponent>> mBalls;
};

class WithBox2d
{
public:
    WithBox2d(const Setting& setting, const Layout& layout) : mWorld(ToMetres({0, setting.gravity}))
    {
        b2FixtureDef fixture;
        fixture.friction = 0;
        fixture.restitution = setting.restitution;
        if (setting.gravity == 0) fixture.restitutionThreshold = 0;
        AddWalls(layout.walls, fixture);

        for (const BallState& ball : layout.balls)
        {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.position = ToMetres(ball.position);
            body.linearVelocity = ToMetres(ball.velocity);
            body.linearDamping = setting.friction;
            body.fixedRotation = true;
            b2CircleShape circle;
            circle.m_radius = ball.radius / kPixelsPerMetre;
            fixture.shape = &circle;
            fixture.density = ball.mass / (kPi * circle.m_radius * circle.m_radius);
            mBodies.emplace_back(mWorld.CreateBody(&body))->CreateFixture(&fixture);
        }
    }

    void Step() { mWorld.Step(kStepSeconds, 8, 3); }

    BallState Get(std::size_t index) const
    {
        const b2Body& body = *mBodies[index];
        return {ToPixels(body.GetPosition()), ToPixels(body.GetLinearVelocity()),
                body.GetFixtureList()->GetShape()->m_radius * kPixelsPerMetre, body.GetMass()};
    }

private:
    /// Makes the balls about half a metre across and gravity 10 m/s^2, which is what Box2D is tuned for.
    static constexpr float kPixelsPerMetre = 16;

    static b2Vec2 ToMetres(Vector2 v) { return {v.x / kPixelsPerMetre, v.y / kPixelsPerMetre}; }
    static Vector2 ToPixels(b2Vec2 v) { return Vector2{v.x, v.y} * kPixelsPerMetre; }

    void AddWalls(const Rect& walls, b2FixtureDef fixture)
    {
        const b2Vec2 low = ToMetres(walls.GetPosition()), high = ToMetres(walls.GetPosition() + walls.GetSize());
        const b2Vec2 corners[] = {low, {low.x, high.y}, high, {high.x, low.y}};  // clockwise, so that they face inwards
        b2ChainShape loop;
        loop.CreateLoop(corners, 4);
        fixture.shape = &loop;
        const b2BodyDef body;
        mWorld.CreateBody(&body)->CreateFixture(&fixture);
    }

    b2World mWorld;
    std::vector<b2Body*> mBodies;
};

double GetEnergy(const std::vector<BallState>& balls)
{
    double energy = 0;
    for (const BallState& ball : balls) energy += ball.mass * LengthSquared(ball.velocity) / 2;
    return energy;
}

/// As a share of the smaller radius.
double GetDeepestOverlap(std::vector<BallState> balls)
{
    std::sort(balls.begin(), balls.end(),
              [](const BallState& a, const BallState& b) { return a.position.x < b.position.x; });
    float deepest = 0;
    for (auto a = balls.begin(); a != balls.end(); ++a)
        for (auto b = a + 1; b != balls.end() && b->position.x - a->position.x < 2 * kLargestRadius; ++b)
        {
            const float overlap = a->radius + b->radius - Distance(a->position, b->position);
            deepest = Max(deepest, overlap / Min(a->radius, b->radius));
        }
    return deepest;
}

/// Prints a line, and returns the milliseconds a step.
template <typename Simulation>
double Measure(const char* name, const Setting& setting, const Layout& layout, double baselineMs = 0)
{
    Simulation simulation(setting, layout);
    simulation.Step();  // Box2D finds all its contacts in the first step, which is set-up
    const double ms = TimeMeanMs(setting.steps, [&] { simulation.Step(); });

    std::vector<BallState> balls(layout.balls.size());
    for (std::size_t i = 0; i < balls.size(); ++i) balls[i] = simulation.Get(i);
    std::printf("%-5s %8zu  %-14s %9.3f %9.0f %7.2f   ", setting.name, balls.size(), name, ms,
                ms * 1e6 / static_cast<double>(balls.size()), baselineMs > 0 ? baselineMs / ms : 1);
    if (setting.gravity == 0)
        std::printf("energy %.4f%%\n", 100 * GetEnergy(balls) / GetEnergy(layout.balls));
    else
        std::printf("overlap %.1f%% of a radius\n", 100 * GetDeepestOverlap(balls));
    std::fflush(stdout);
    return ms;
}

}  // namespace

int main(int argc, char** argv)
{
    std::vector<int> counts{1'000, 10'000, 100'000};
    if (argc > 1) counts.clear();
    for (int i = 1; i < argc; ++i)
        if (counts.emplace_back(std::atoi(argv[i])) < 1)
        {
            std::fprintf(stderr, "usage: %s [COUNT...]\n", argv[0]);
            return 2;
        }

    std::printf("%-5s %8s  %-14s %9s %9s %7s\n", "scene", "balls", "", "ms/step", "ns/ball", "speed");
    for (const Setting& setting : {kGas, kPile})
        for (const int count : counts)
        {
            if (!IsWanted(setting.name)) continue;
            const Layout layout = MakeLayout(setting, count);
            const double baselineMs = Measure<WithBox2d>("Box2D", setting, layout);
            Measure<WithBallWorld>("BallWorld", setting, layout, baselineMs);
            Measure<WithComponents>("BallComponent", setting, layout, baselineMs);
        }
}
