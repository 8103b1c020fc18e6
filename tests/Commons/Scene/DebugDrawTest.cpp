#include <koro/Actors/Camera.h>
#include <koro/Actors/World.h>

#include "Support/LogCapture.h"
#include "Support/Maths.h"

using namespace koro;

namespace
{

struct Scribbler
{
    std::vector<Vector3> GetEnds() const
    {
        std::vector<Vector3> ends;
        for (const DebugDraw::Layer& layer : debug.GetLayers())
            for (const ColoredPoint& point : layer.lines.points) ends.push_back(point.position);
        return ends;
    }

    World world;
    DebugDraw& debug = world.GetDebugDraw();
};

}  // namespace

TEST_CASE_METHOD(Scribbler, "Debug lines do not pile up in a game that is never drawn, even as their width changes")
{
    Random random(3);
    world.Spawn<Actor>()->Every(1.0f / 60, [&] {
        debug.DrawLine({}, {1, 0, 0}, Color::Red(), {.width = random.Float(1, 3)});
    });
    for (int step = 0; step < 500; ++step) world.Step();
    CHECK(GetEnds().size() == 2);
    CHECK(debug.GetLayers().size() == 5);
}

TEST_CASE_METHOD(Scribbler, "A debug box has twelve edges, in its actor's space")
{
    debug.DrawBox(Box{});
    debug.DrawBox({{0, 0, 0}, {1, 2, 4}}, Matrix4::CreateTranslation({10, 0, 0}));
    const std::vector<Vector3> ends = GetEnds();
    REQUIRE(ends.size() == 24);
    float length = 0;
    for (std::size_t i = 0; i < ends.size(); i += 2) length += Distance(ends[i], ends[i + 1]);
    CHECK(length == 4 * (1 + 2 + 4));
    CHECK(debug.FindBounds() == Box{{10, 0, 0}, {11, 2, 4}});
}

TEST_CASE_METHOD(Scribbler, "Debug circles close and lie square to any axis, and a sphere is three of them")
{
    Random random(4);
    for (int i = 0; i < 20; ++i)
    {
        const Vector3 axis = random.OnSphere();
        debug.DrawCircle({}, axis * 9, 2);
        const std::vector<Vector3> ends = GetEnds();
        REQUIRE(Near(ends.back(), ends.front(), 1e-4));
        for (const Vector3 end : ends) REQUIRE(Near(Vector2{Length(end), Dot(end, axis)}, {2, 0}, 1e-4));
        debug.Clear();
    }
    debug.DrawSphere({{5, 0, 0}, 2});
    CHECK(Near(debug.FindBounds().lower, {3, -2, -2}, 1e-4));
    CHECK(Near(debug.FindBounds().upper, {7, 2, 2}, 1e-4));
}

TEST_CASE_METHOD(Scribbler, "Debug arrows point where they are told, and a grid is level and centred")
{
    debug.DrawArrow({1, 1, 1}, {1, 1, 1});
    debug.DrawArrow({0, 0, 0}, {0, 6, 0});
    CHECK(Near(GetEnds().back().y, 5.0f));

    debug.Clear();
    debug.DrawAxes(Matrix4::CreateScale({1, 2, 3}), 2);
    CHECK(Near(debug.FindBounds().upper, {2, 4, 6}));

    debug.Clear();
    debug.DrawGrid({0, 3, 1}, 4, 0.5f);
    CHECK(GetEnds().size() == 20);
    CHECK(debug.FindBounds() == Box{{-1, 3, 0}, {1, 3, 2}});
    CHECK_THROWS_WITH(debug.DrawGrid({}, -1), Says("from 1 to 10,000"));
}

TEST_CASE_METHOD(Scribbler, "A debug frustum joins the corners of what a camera sees")
{
    const Handle<Camera> camera = world.Spawn<Camera>(Vector3{1, 2, 3});
    camera->LookAt({-4, 0, 9});
    camera->SetClipPlanes(1, 20);
    if (GENERATE(false, true)) camera->SetOrthographic(5);

    debug.DrawFrustum(camera->GetView());
    REQUIRE(GetEnds().size() == 24);
    for (const Vector3 end : GetEnds())
    {
        const Vector4 clip = camera->GetView().GetClipFromWorld() * Vector4::Point(end);
        CHECK(Near(Abs(clip.XYZ() / clip.w), Vector3::One(), 1e-3));
    }
}

TEST_CASE_METHOD(Scribbler, "A debug line that is not finite is left out, with one warning")
{
    const LogCapture log;
    debug.DrawLine({}, {kInfinity, 0, 0});
    debug.DrawSphere({{}, std::nanf("")});
    CHECK(GetEnds().empty());
    CHECK(log.Count("left out") == 1);
}
