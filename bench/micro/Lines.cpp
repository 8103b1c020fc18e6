// Times lines, points and a custom shader, small and large, each beside a baseline. A figure is the median time of a
// whole frame at 1280x720 with no MSAA, from the step until GL has finished drawing.
//
// The baseline for lines and points is what small frameworks do: transform every vertex on the CPU, upload them all
// and draw GL_LINES or GL_POINTS in one call. It can draw nothing but one-pixel lines and square points, so it is the
// same beside Koro's wide lines. The baseline for the custom shader is Koro's own, on the same scene.
#include "Timing.h"

#include <koro/Commons/Gl/Shader.h>
#include <koro/Commons/Gl/VertexArray.h>
#include <koro/Koro.h>

#include <fmt/core.h>

#include <algorithm>

using namespace koro;

namespace
{

/// A headless game whose camera sees a cube of 40 m around the origin.
struct Stage
{
    Stage()
    {
        world.Spawn<DirectionalLight>(Vector3{0, -1, 1});
        game.Draw();
    }

    /// In milliseconds. `beforeDraw` and `afterDraw` are each called once a frame.
    double Time(
        const std::function<void()>& beforeDraw, const std::function<void()>& afterDraw = [] {})
    {
        const auto runFrame = [&] {
            game.Step();
            beforeDraw();
            game.Draw();
            afterDraw();
            glFinish();
        };
        const Times times = Sample({.count = 15, .warmUp = 3}, [&] { return TimeMs(runFrame); });
        ThrowIfGlFailed("timing");
        return GetMedian(times);
    }

    /// The same scene for Koro and for the baseline.
    void SpawnActors(int count)
    {
        Random random(1);
        for (int i = 0; i < count; ++i)
        {
            actors.push_back(world.Spawn<Actor>());
            if (count > 1) actors.back()->SetPosition(random.InBox(kRoom));
        }
    }

    void TurnActors() const
    {
        for (const Handle<Actor>& actor : actors) actor->Rotate({1, 2, 0}, Degrees(1));
    }

    static constexpr Box kRoom{{-20, -20, -20}, {20, 20, 20}};
    Game game{{.headless = true, .samples = 1}};
    World& world = game.GetWorld();
    Handle<Camera> camera = world.Spawn<Camera>(Vector3{0, 0, -60});
    std::vector<Handle<Actor>> actors;
};

double TimeBaseline(const Sketch& shape, int actorCount)
{
    static constexpr Attribute kAttributes[] = {
        {0, 3, GL_FLOAT, 0}, {1, 4, GL_UNSIGNED_BYTE, offsetof(ColoredPoint, color), Attribute::Read::Fraction}};
    const char* vertexText = R"(#include <koro/Frame.glsl>
        layout(location = 0) in vec3 aPosition;
        layout(location = 1) in vec4 aColor;
        out vec4 vColor;
        void main() { gl_Position = uClipFromWorld * vec4(aPosition, 1.0); vColor = aColor; })";

    Stage stage;
    stage.SpawnActors(actorCount);
    const Shader shader(LoadGl(), {"baseline", vertexText}, GetBuiltInShader("Line.frag"));
    Buffer buffer;
    VertexArray array;
    array.AddVertices(buffer, {kAttributes, sizeof(ColoredPoint)});
    std::vector<ColoredPoint> batch(shape.points.size() * stage.actors.size());

    const auto draw = [&] {
        ColoredPoint* next = batch.data();
        for (const Handle<Actor>& actor : stage.actors)
        {
            const Affine worldFromLocal = actor->GetTransform().ToAffine();
            for (const ColoredPoint& point : shape.points)
                *next++ = {worldFromLocal.TransformPoint(point.position), point.color};
        }
        buffer.Upload(batch, GL_STREAM_DRAW);
        shader.Use();
        array.Bind();
        glEnable(GL_DEPTH_TEST);
        glDrawArrays(shape.kind == Sketch::Kind::Lines ? GL_LINES : GL_POINTS, 0, static_cast<GLsizei>(batch.size()));
    };
    return stage.Time([&] { stage.TurnActors(); }, draw);
}

/// `dress(actor)` gives each of the turning actors something to draw.
double TimeActors(int count, const std::function<void(Actor&)>& dress)
{
    Stage stage;
    stage.SpawnActors(count);
    for (const Handle<Actor>& actor : stage.actors) dress(*actor);
    return stage.Time([&] { stage.TurnActors(); });
}

void PrintRow(const std::string& name, double koro, double baseline)
{
    fmt::print("{:<36} {:>9.2f} {:>12.2f} {:>14.2f}\n", name, koro, baseline, baseline / koro);
}

void CompareDebugLines(int count)
{
    if (!IsWanted(fmt::format("{} debug lines", count))) return;
    Random random(1);
    std::vector<Vector3> ends;
    for (int i = 0; i < count; ++i)
    {
        ends.push_back(random.InBox(Stage::kRoom));
        ends.push_back(ends.back() + random.OnSphere());
    }
    const double baseline = TimeBaseline(*LineShape::Create(ends), 1);
    for (const float width : {1.0f, 3.0f})
    {
        Stage stage;
        const double koro = stage.Time([&] {
            DebugDraw& debug = stage.world.GetDebugDraw();
            for (std::size_t i = 0; i < ends.size(); i += 2)
                debug.DrawLine(ends[i], ends[i + 1], Color::White(), {.width = width});
        });
        PrintRow(fmt::format("{} debug lines, {} px", count, width), koro, baseline);
    }
}

void CompareCubes(int count)
{
    if (!IsWanted(fmt::format("{} outlined cubes", count))) return;
    const LineShapeRef cube = LineShape::CreateWireframe(Primitives::CreateCube(), Edges::Polygons);
    const double baseline = TimeBaseline(*cube, count);
    for (const float width : {1.0f, 3.0f})
        PrintRow(fmt::format("{} outlined cubes, {} px", count, width),
                 TimeActors(count, [&](Actor& actor) { actor.AddComponent<LineComponent>(cube)->SetWidth(width); }),
                 baseline);
}

void ComparePoints(int count)
{
    if (!IsWanted(fmt::format("{} points", count))) return;
    Random random(1);
    std::vector<Vector3> positions(static_cast<std::size_t>(count));
    for (Vector3& position : positions) position = random.OnSphere() * 20;
    const PointCloudRef cloud = PointCloud::Create(positions);
    const double koro = TimeActors(1, [&](Actor& actor) { actor.AddComponent<PointComponent>(cloud); });
    PrintRow(fmt::format("{} points", count), koro, TimeBaseline(*cloud, 1));
}

void CompareShaders(int count)
{
    if (!IsWanted(fmt::format("{} cubes, custom shader", count))) return;
    Material rippled{.shader = CustomShader::Create({"ripple.vert", R"(#include <koro/Vertex.glsl>
        uniform float uHeight;
        void main()
        {
            Vertex vertex = ReadVertex();
            vertex.worldPosition.y += uHeight * sin(vertex.worldPosition.x + uTime);
            WriteVertex(vertex);
        })"},
                                                    {})};
    rippled.SetUniform("uHeight", 0.2f);
    const auto time = [&](const Material& material) {
        const ModelRef model = Model::Create(Primitives::CreateCube(), material);
        return TimeActors(count, [&](Actor& actor) { actor.AddComponent<MeshComponent>(model); });
    };
    PrintRow(fmt::format("{} cubes, custom shader", count), time(rippled), time({}));
}

}  // namespace

int main()
{
    fmt::print("{:<36} {:>9} {:>12} {:>14}\n", "", "Koro ms", "baseline ms", "baseline/Koro");
    for (const int count : {1000, 100'000}) CompareDebugLines(count);
    for (const int count : {100, 10'000}) CompareCubes(count);
    for (const int count : {6000, 1'000'000}) ComparePoints(count);
    for (const int count : {100, 10'000}) CompareShaders(count);
}
