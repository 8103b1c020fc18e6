// Goes from the plain renderer to the fast one an idea at a time, and measures each step on a field of 5,000 props at
// 1280x720. docs/plain-to-fast.md explains the steps. A time is the least CPU time that a frame took, on all threads.
//
//     GALLIUM_NOOP=true GALLIUM_THREAD=0 ./run bench-renderer    # submit: the renderer's own time
//     ./run bench-renderer                                       # raster: the driver really draws
#include "Timing.h"

#include <koro/Commons/Math/Frustum.h>
#include <koro/Commons/Render/Plain/PlainRenderer.h>
#include <koro/Commons/Render/Renderer.h>
#include <koro/Koro.h>

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

using namespace koro;

namespace
{

constexpr int kWidth = 1280;
constexpr int kHeight = 720;

/// Each includes those before it.
enum class Idea
{
    Cull,
    Sort,
    Instance,
    DetailLevels
};

/// Shaders/Plain/Mesh.vert, but with worldFromLocal read from a buffer. The props are not stretched, so their normals
/// can use it too.
constexpr const char* kInstancedVertexShader = R"(
    layout(location = 0) in vec3 aPosition;
    layout(location = 1) in vec3 aNormal;
    layout(location = 2) in vec2 aUv;
    layout(location = 3) in vec4 aColor;
    layout(location = 4) in mat4 aWorldRows;
    uniform mat4 uClipFromView, uViewFromWorld;
    out vec3 vWorldPosition, vWorldNormal;
    out vec2 vUv;
    out vec4 vColor;
    void main()
    {
        mat4 worldFromLocal = transpose(aWorldRows);
        gl_Position = uClipFromView * uViewFromWorld * worldFromLocal * vec4(aPosition, 1.0);
        vWorldPosition = (worldFromLocal * vec4(aPosition, 1.0)).xyz;
        vWorldNormal = normalize(mat3(worldFromLocal) * aNormal);
        vUv = aUv;
        vColor = aColor;
    })";

/// The plain renderer with a new loop over the meshes. It suits this scene alone: opaque, untinted Phong props.
class Ladder final : public PlainRenderer
{
public:
    explicit Ladder(Idea idea) : PlainRenderer(true, 1), mIdea(idea) {}

private:
    struct Seen
    {
        Part part;
        float depth;
        std::size_t level;

        /// What one draw call cannot vary. The materials here differ only in colour.
        auto GetKind() const { return std::tuple(part.mesh->get(), part.color.x, part.color.y, part.color.z, level); }
    };

    void DrawMeshes(const RenderScene& scene, const View& view) override
    {
        std::vector<Seen> seen = Cull(ListParts(scene, view.GetViewFromWorld(), view.layers), view);
        const auto getRank = [](const Seen& one) { return std::pair(one.GetKind(), one.depth); };
        if (mIdea >= Idea::Sort) std::ranges::sort(seen, {}, getRank);

        for (auto first = seen.begin(), end = first; first != seen.end(); first = end)
        {
            for (++end; mIdea >= Idea::Sort && end != seen.end() && end->GetKind() == first->GetKind();) ++end;
            const PlainShader& shader = mIdea >= Idea::Instance ? mInstanced : mGpu.UseShader(Shading::Phong);
            DrawState{.depthTest = true, .depthWrite = true, .cullBackFaces = true}.Apply();
            shader.Use();
            shader.Set("uClipFromView", view.GetClipFromView());
            shader.Set("uViewFromWorld", view.GetViewFromWorld());
            SetSurface(shader, first->part);
            SetLight(shader, scene.lighting, view);
            if (mIdea >= Idea::Instance)
                DrawTogether({first, end});
            else
                DrawEach(shader, {first, end});
        }
    }

    std::vector<Seen> Cull(const std::vector<Part>& parts, const View& view) const
    {
        const Frustum frustum = Frustum::FromMatrix(view.GetClipFromWorld());
        const float pixelsAtOneMetre = view.GetClipFromView().m[1][1] * kHeight / 2;
        std::vector<Seen> seen;
        for (const Part& part : parts)
        {
            const Mesh& mesh = **part.mesh;
            const Sphere ball{part.worldFromLocal.TransformPoint(mesh.bounds.GetCenter()),
                              Length(mesh.bounds.GetSize()) / 2};
            if (!frustum.Intersects(ball)) continue;

            const float depth = Dot(ball.center - view.eye, view.GetForward());
            const float metresPerPixel = (depth - ball.radius) / pixelsAtOneMetre;
            std::size_t level = 0;
            while (mIdea >= Idea::DetailLevels && level + 1 < mesh.levels.size() &&
                   mesh.levels[level + 1].error < metresPerPixel)
                ++level;
            seen.push_back({part, depth, level});
        }
        return seen;
    }

    void DrawEach(const PlainShader& shader, std::span<const Seen> group)
    {
        for (const Seen& one : group)
        {
            shader.Set("uWorldFromLocal", one.part.worldFromLocal);
            shader.Set("uNormalMatrix", NormalMatrix(one.part.worldFromLocal));
            mGpu.DrawMesh(*one.part.mesh);
        }
    }

    void DrawTogether(std::span<const Seen> group)
    {
        std::vector<Matrix4> matrices;
        for (const Seen& one : group) matrices.push_back(one.part.worldFromLocal);
        mMatrices.Upload(matrices, GL_STREAM_DRAW);

        constexpr Attribute kRows[] = {
            {4, 4, GL_FLOAT, 0}, {5, 4, GL_FLOAT, 16}, {6, 4, GL_FLOAT, 32}, {7, 4, GL_FLOAT, 48}};
        const MeshRef& mesh = *group.front().part.mesh;
        const DetailLevel& level = mesh->levels[group.front().level];
        mMeshes.Get(mesh, *mesh).array.BindWithInstances(mMatrices, {kRows, sizeof(Matrix4)}, 0);
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(level.indexCount), GL_UNSIGNED_INT,
                                reinterpret_cast<const void*>(level.firstIndex * sizeof(std::uint32_t)),
                                static_cast<GLsizei>(group.size()));
        ++mGpu.stats.drawCalls;
        mGpu.stats.meshes += static_cast<int>(group.size());
        mGpu.stats.triangles += std::ssize(group) * (level.indexCount / 3);
    }

    Idea mIdea;
    PlainShader mInstanced{GetGl(), {"Instanced.vert", kInstancedVertexShader}, GetBuiltInShader("Plain/Phong.frag")};
    AssetCache<Mesh, PlainMesh> mMeshes;
    Buffer mMatrices;
};

/// Four shapes in three colours, all round the camera.
void SpawnField(World& world)
{
    world.Spawn<Camera>(Vector3{0, 4, 0})->LookAt({0, 0, 30});
    world.Spawn<DirectionalLight>();
    const MeshRef shapes[] = {Primitives::CreateSphere(), Primitives::CreateCylinder(), Primitives::CreateCone(),
                              Primitives::CreateCapsule()};
    const Color colors[] = {Color::Orange(), Color::White(), Color::Green()};
    Random random(1);
    for (int i = 0; i < 5000; ++i)
    {
        const Handle<Actor> prop = world.Spawn<Actor>();
        prop->SetTransform({random.InBox({-80, 0, -80}, {80, 2, 80}), random.Rotation()});
        prop->AddComponent<MeshComponent>(shapes[i % 4], Material{.color = colors[i % 3]});
    }
    for (int step = 0; step < 60; ++step)  // until the props are at rest
    {
        world.Step();
        world.PrepareFrame(1);
    }
}

}  // namespace

int main()
{
    SetLogSink([](LogLevel, std::string_view) {});
    Game game({.width = kWidth, .height = kHeight, .headless = true});
    game.Draw();  // which makes the context
    World& world = game.GetWorld();
    SpawnField(world);

    const bool isSubmit = std::getenv("GALLIUM_NOOP") != nullptr;
    std::optional<Image> reference;
    fmt::print("{:<16} {:>9} {:>7} {:>7} {:>10} {:>15}\n", "step", "ms", "draws", "meshes", "triangles",
               "pixels changed");
    const auto measure = [&](const char* name, BaseRenderer&& renderer) {
        if (!IsWanted(name)) return;
        FrameStats stats;
        const auto drawFrame = [&] {
            stats = renderer.Draw(world.PrepareFrame(1), kWidth, kHeight);
            glFinish();
        };
        const double least =
            GetLeast(Sample({.count = isSubmit ? 31 : 2, .warmUp = 1}, [&] { return TimeCpuMs(drawFrame); }));

        const Image picture = renderer.ReadPicture();
        if (!reference) reference = picture;
        int changed = 0;
        for (std::size_t i = 0; i < picture.GetPixels().size(); ++i)
            changed += std::abs(picture.GetPixels()[i].g - reference->GetPixels()[i].g) > 16;
        fmt::print("{:<16} {:>9.3f} {:>7} {:>7} {:>10} {:>15}\n", name, least, stats.drawCalls, stats.meshes,
                   stats.triangles, isSubmit ? "" : fmt::format("{:.2f}%", 100.0 * changed / (kWidth * kHeight)));
    };
    measure("plain", PlainRenderer(true, 1));
    measure("+ cull", Ladder(Idea::Cull));
    measure("+ sort", Ladder(Idea::Sort));
    measure("+ instance", Ladder(Idea::Instance));
    measure("+ detail levels", Ladder(Idea::DetailLevels));
    measure("fast", Renderer(true, 1));
}
