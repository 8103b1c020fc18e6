// Times the everyday work that the seven scenes leave out, through the public API, with GL's work discarded as in
// `submit` mode. The baseline is the first row of each table: plain spinning dice, measured in the same run.
#include "Timing.h"

#include <koro/Koro.h>

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cstdlib>

using namespace koro;

namespace
{

constexpr int kMany = 100'000;

class Prop : public Actor
{
public:
    Prop(ActorInit& init, const ModelRef& model) : Actor(init), mesh(AddComponent<MeshComponent>(model))
    {
        SetPosition(GetWorld().GetRandom().InBox({{-50, -30, 60}, {50, 30, 100}}));
        SetScale(0.2f);
    }

    Handle<MeshComponent> mesh;
};

class Spinner : public Prop
{
public:
    using Prop::Prop;
    void UpdateActor(float deltaTime) override { Rotate(Vector3::UnitY(), Degrees(90) * deltaTime); }
};

template <int Kind>
class Drift : public Component
{
public:
    using Component::Component;
    void Update(float deltaTime) override { GetOwner().Translate(Vector3::UnitX() * (0.01f * Kind * deltaTime)); }
};

struct Stage
{
    Stage()
    {
        world.Spawn<Camera>();
        world.Spawn<DirectionalLight>();
    }

    template <class T>
    std::vector<Handle<T>> Fill(int count)
    {
        std::vector<Handle<T>> actors(static_cast<std::size_t>(count));
        for (Handle<T>& actor : actors) actor = world.Spawn<T>(cube);
        return actors;
    }

    std::vector<Handle<SpriteComponent>> FillWithSprites(int count, std::size_t textureCount)
    {
        const std::vector<TextureRef> textures = MakeTextures(textureCount);
        std::vector<Handle<SpriteComponent>> sprites(static_cast<std::size_t>(count));
        for (std::size_t i = 0; i < sprites.size(); ++i)
            sprites[i] = world.Spawn<Actor>()->AddComponent<SpriteComponent>(textures[i % textureCount]);
        return sprites;
    }

    static std::vector<TextureRef> MakeTextures(std::size_t count)
    {
        std::vector<TextureRef> textures(count);
        for (TextureRef& texture : textures) texture = Texture::Create(Image(64, 64, Color::White()));
        return textures;
    }

    /// The median of 60 frames, after 40 in which things come to rest. `change(frame)` is part of each.
    template <class Change>
    double TimeFrames(Change change)
    {
        std::size_t frame = 0;
        const auto runFrame = [&] {
            change(frame++);
            game.RunFrame(frameSeconds);
        };
        return GetMedian(Sample({.count = 60, .warmUp = 40}, [&] { return TimeMs(runFrame); }));
    }
    double TimeFrames()
    {
        return TimeFrames([](std::size_t) {});
    }

    Game game{{.headless = true, .samples = 1}};
    World& world = game.GetWorld();
    ModelRef cube = Model::Create(Primitives::CreateCube());
    double frameSeconds = 1.0 / 60;  // frames are drawn between steps, as in a real window
};

struct Case
{
    const char* name;
    int units;  // how many things the time is shared among
    double (*time)(Stage&);
};

const Case kCases[] = {
    {"100,000 spinning, interpolated", kMany, [](Stage& s) { return s.Fill<Spinner>(kMany), s.TimeFrames(); }},
    {"10 spinning", 10, [](Stage& s) { return s.Fill<Spinner>(10), s.TimeFrames(); }},
    {"100,000 idle, all in view", kMany, [](Stage& s) { return s.Fill<Prop>(kMany), s.TimeFrames(); }},
    {"100,000 idle, step only", kMany,
     [](Stage& s) { return s.Fill<Prop>(kMany), s.TimeFrames(), TimeMs([&] { s.game.Step(); }); }},
    {"1% of 100,000 moving", kMany,
     [](Stage& s) {
         for (int i = 0; i < kMany / 100; ++i) s.Fill<Prop>(99), s.Fill<Spinner>(1);
         return s.TimeFrames();
     }},
    {"100,000, of which 1,000 start and stop a frame", kMany,
     [](Stage& s) {
         const auto props = s.Fill<Prop>(kMany);
         return s.TimeFrames([&](std::size_t frame) {
             for (std::size_t i = frame % 100; i < props.size(); i += 100) props[i]->Translate({0.01f, 0, 0});
         });
     }},
    {"10,000 spinning in 1,000 meshes", 10'000,
     [](Stage& s) {
         for (int i = 0; i < 1000; ++i)
         {
             s.cube = Model::Create(Primitives::CreateCube(1 + static_cast<float>(i) / 1000));
             s.Fill<Spinner>(10);
         }
         return s.TimeFrames();
     }},
    {"10,000 spinning in 500 textures", 10'000,
     [](Stage& s) {
         const std::vector<TextureRef> textures = Stage::MakeTextures(500);
         std::size_t next = 0;
         for (const auto& die : s.Fill<Spinner>(10'000)) die->mesh->SetTexture(textures[next++ % 500]);
         return s.TimeFrames();
     }},
    {"10,000 spinning, each with its own model and colour", 10'000,
     [](Stage& s) {
         for (int i = 0; i < 10'000; ++i)
             s.world.Spawn<Spinner>(
                 Model::Create(Primitives::CreateCube(), {.color = Color::FromHsv(Degrees(i), 1, 1)}));
         return s.TimeFrames();
     }},
    {"100,000 with three updating components", kMany,
     [](Stage& s) {
         for (const auto& prop : s.Fill<Prop>(kMany))
             prop->AddComponent<Drift<1>>(), prop->AddComponent<Drift<2>>(), prop->AddComponent<Drift<3>>();
         return s.TimeFrames();
     }},
    {"a chain 1,000 deep, each turned and asked where it is", 1000,
     [](Stage& s) {
         const auto links = s.Fill<Prop>(1000);
         for (std::size_t i = 1; i < links.size(); ++i)
         {
             links[i]->SetParent(links[i - 1]);
             links[i]->SetTransform({.position = {0.1f, 0, 0}});
         }
         return s.TimeFrames([&](std::size_t) {
             for (const auto& link : links)
             {
                 link->Rotate(Vector3::UnitZ(), Degrees(0.001));
                 if (!IsFinite(link->GetWorldPosition())) std::abort();
             }
         });
     }},
    {"100,000 re-parented every frame", kMany,
     [](Stage& s) {
         const Handle<Actor> parents[] = {s.world.Spawn<Actor>(), s.world.Spawn<Actor>()};
         const auto props = s.Fill<Prop>(kMany);
         return s.TimeFrames([&](std::size_t frame) {
             for (const auto& prop : props) prop->SetParent(parents[frame % 2]);
         });
     }},
    {"100,000 hidden or shown every frame", kMany,
     [](Stage& s) {
         const auto props = s.Fill<Prop>(kMany);
         return s.TimeFrames([&](std::size_t frame) {
             for (const auto& prop : props) prop->SetVisible(++frame % 2 == 0);
         });
     }},
    {"100,000 tinted every frame", kMany,
     [](Stage& s) {
         const auto props = s.Fill<Prop>(kMany);
         return s.TimeFrames([&](std::size_t frame) {
             for (const auto& prop : props) prop->mesh->SetTint({static_cast<float>(frame) / 100, 1, 1});
         });
     }},
    {"100,000 sprites in 500 textures", kMany, [](Stage& s) { return s.FillWithSprites(kMany, 500), s.TimeFrames(); }},
    {"100,000 sprites reordered every frame", kMany,
     [](Stage& s) {
         const auto sprites = s.FillWithSprites(kMany, 8);
         return s.TimeFrames([&](std::size_t) {
             for (const auto& sprite : sprites) sprite->SetDrawOrder(s.world.GetRandom().Int(-360, 360));
         });
     }},
    {"Find one type among 100,000", 10'000,
     [](Stage& s) {
         s.Fill<Prop>(kMany), s.Fill<Spinner>(1);
         return TimeMs([&] {
             for (int i = 0; i < 10'000; ++i)
                 if (!s.world.Find<Spinner>()) std::abort();
         });
     }},
    {"FindAll of 100,000", kMany,
     [](Stage& s) {
         s.Fill<Prop>(kMany), s.world.FindAll<Prop>();
         return TimeMs([&] { s.world.FindAll<Prop>(); });
     }},
    {"a position read through each of 100,000 handles", kMany, [](Stage& s) {
         const auto props = s.Fill<Prop>(kMany);
         return TimeMs([&] {
             for (const auto& prop : props)
                 if (prop->GetPosition().z < 0) std::abort();
         });
     }}};

/// The best of three, since a single spawn or teardown is at the mercy of the kernel's paging.
std::array<double, 3> TimeLifetime(int count)
{
    std::array<double, 3> best{1e9, 1e9, 1e9};
    for (int attempt = 0; attempt < 3; ++attempt)
    {
        malloc_trim(0);  // or the small World would reuse warm pages while the large one paged in its own
        auto world = std::make_unique<World>();
        const ModelRef cube = Model::Create(Primitives::CreateCube());
        best[0] = std::min(best[0], TimeMs([&] {
                               for (int i = 0; i < count; ++i) world->Spawn<Spinner>(cube);
                           }));
        best[1] = std::min(best[1], GetLeast(Sample({}, [&] { return TimeMs([&] { world->Step(); }); })));
        best[2] = std::min(best[2], TimeMs([&] { world.reset(); }));
    }
    return best;
}

}  // namespace

int main()
{
    setenv("GALLIUM_NOOP", "true", 0);
    setenv("GALLIUM_THREAD", "0", 0);

    fmt::print("| Case | ms | ns each | Draw calls |\n|---|--:|--:|--:|\n");
    for (const Case& one : kCases)
    {
        if (!IsWanted(one.name)) continue;
        Stage stage;
        const double ms = one.time(stage);
        const int drawCalls = stage.game.GetFrameStats().drawCalls;
        fmt::print("| {} | {:.4f} | {:.1f} | {} |\n", one.name, ms, ms * 1e6 / one.units, drawCalls);
    }
    if (!IsWanted("Lifetime")) return 0;

    const std::array<double, 3> small = TimeLifetime(kMany), large = TimeLifetime(10 * kMany);
    fmt::print("\n| Lifetime | 100,000 (ms) | 1,000,000 (ms) | Ratio |\n|---|--:|--:|--:|\n");
    const char* names[] = {"Spawn", "Step", "Teardown"};
    for (std::size_t i = 0; i < small.size(); ++i)
        fmt::print("| {} | {:.2f} | {:.2f} | {:.1f} |\n", names[i], small[i], large[i], large[i] / small[i]);
}
