// Two spheres of points, each point given as a radius, a zenith angle and an azimuth. Space switches between angles
// chosen evenly, which bunch at the poles, and points spread evenly over the sphere. W and S walk, and A and D turn.
#include <koro/Koro.h>

#include <cstdio>

using namespace koro;

namespace
{

PointCloudRef ScatterOnSphere(Random& random, int count, float radius, bool evenly)
{
    std::vector<Vector3> positions;
    for (int i = 0; i < count; ++i)
    {
        // Slices of a sphere that are equally tall have equal areas, so an even spread picks a height, not an angle.
        const Angle zenith = evenly ? Acos(random.Float(-1, 1)) : Degrees(random.Float(0, 180));
        const Angle azimuth = Degrees(random.Float(0, 360));
        positions.push_back(Spherical{radius, zenith, azimuth}.ToCartesian());
    }
    return PointCloud::Create(positions);
}

class Globe : public Actor
{
public:
    Globe(ActorInit& init, int count, float radius, Color color, Angle azimuthSpeed)
        : Actor(init), mEvenInAngle(ScatterOnSphere(GetWorld().GetRandom(), count, radius, false)),
          mEvenOnSphere(ScatterOnSphere(GetWorld().GetRandom(), count, radius, true)),
          mPoints(AddComponent<PointComponent>(mEvenInAngle, color)), mAzimuthSpeed(azimuthSpeed)
    {
        mPoints->SetSize(1.5f / std::sqrt(float(count)));
    }

    void Show(bool evenly) { mPoints->SetCloud(evenly ? mEvenOnSphere : mEvenInAngle); }

    // Adding to every point's azimuth is one turn of the actor, from +X towards +Z, so no point is sent again.
    void UpdateActor(float deltaTime) override { Rotate(-Vector3::UnitY(), mAzimuthSpeed * deltaTime); }

private:
    PointCloudRef mEvenInAngle;
    PointCloudRef mEvenOnSphere;
    Handle<PointComponent> mPoints;
    Angle mAzimuthSpeed;
};

class Visitor : public Camera
{
public:
    explicit Visitor(ActorInit& init) : Camera(init, {0, 1.6f, -6})
    {
        SetPerspective(Degrees(45));
        LookAt({0, 0, 0});
    }

    void UpdateActor(float /*deltaTime*/) override
    {
        if (GetInput().WasPressed(Key::Escape)) GetWorld().Quit();
        if (GetInput().WasPressed(Key::Space)) mIsEven = !mIsEven;
        for (const Handle<Globe>& globe : GetWorld().FindAll<Globe>()) globe->Show(mIsEven);

        HostScreen& screen = GetWorld().GetScreen();
        char title[120];
        std::snprintf(title, sizeof title, "Polar | uniform %s (Space) | %.0f FPS | x %.1f  z %.1f | yaw %.0f",
                      mIsEven ? "on the sphere" : "in angle", screen.GetFrameRate(), GetPosition().x, GetPosition().z,
                      mWalk->GetYaw().ToDegrees());
        screen.SetTitle(title);
    }

private:
    Handle<WalkComponent> mWalk = AddComponent<WalkComponent>();
    bool mIsEven = false;
};

}  // namespace

int main(int argc, char** argv)
{
    int count = 3000;
    const GameConfig config{.title = "Polar", .options = {{"--points", "How many points on each sphere", &count}}};
    return Game::Run(argc, argv, config, [&](World& world) {
        if (count < 1 || count > 10'000'000) throw Error("--points must be from 1 to 10000000.");
        world.Spawn<Visitor>();
        world.Spawn<Globe>(count, 1.7f, Color::FromHex(0x6FD3FF), Degrees(20))->SetPosition({-1.7f, 0, 0});
        world.Spawn<Globe>(count, 1.3f, Color::FromHex(0xFFB05C), Degrees(-35))->SetPosition({2, 0, 0});
    });
}
