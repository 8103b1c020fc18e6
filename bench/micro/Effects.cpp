// Times lamp shadows, each post effect, outlines, trails and decals in a torchlit level, each beside the same frames
// without it. A figure is the median time of a whole frame. The level is a model with a node named Torch... at each
// lamp and one named Start, and the character a model with the clip that is named.
//
//     GALLIUM_NOOP=true GALLIUM_THREAD=0 ./run bench-effects LEVEL CHARACTER CLIP    # submit: the engine's own time
//     ./run bench-effects LEVEL CHARACTER CLIP                                       # raster: the driver really draws
//     ./run bench-effects LEVEL CHARACTER CLIP picture.png                           # only takes a picture
#include "Timing.h"

#include <koro/Koro.h>

#include <GL/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

using namespace koro;

namespace
{

struct Files
{
    std::string level;
    std::string character;
    std::string clip;
};

class Walker : public Actor
{
public:
    Walker(ActorInit& init, const Files& files, Vector3 center, Angle heading) : Actor(init)
    {
        AddComponent<MeshComponent>(GetAssets().LoadModel(files.character));
        AddComponent<AnimatorComponent>(files.clip);
        SetScale(0.8f);
        SetRotation(Quaternion(Vector3::UnitY(), heading));
        SetPosition(center - GetRight() * kRadius);
    }

    void UpdateActor(float deltaTime) override
    {
        Translate(GetForward() * deltaTime);
        Rotate(Vector3::UnitY(), Radians(deltaTime / kRadius));
    }

private:
    static constexpr float kRadius = 2.2f;
};

class Dungeon
{
public:
    Dungeon(const Files& files, int height)
        : mFiles(files), mGame({.width = height * 16 / 9, .height = height, .headless = true})
    {
        const ModelRef level = mWorld.GetAssets().LoadModel(files.level);
        mLevel->AddComponent<MeshComponent>(level);
        mWorld.SetClearColor(Color::FromHex(0x0B0D16));
        mWorld.SetAmbientLight(Color::FromHex(0x8FA8FF), 0.13f);
        mWorld.Spawn<DirectionalLight>(Vector3{0.3f, -1, 0.5f}, Color::FromHex(0x9DB8FF), 0.1f);
        for (const ModelNode& node : level->nodes)
            if (node.name.starts_with("Torch")) mTorchPlaces.push_back(level->GetMarker(node.name).position);
        for (const Vector3 place : mTorchPlaces) SpawnTorch(place);

        mStart = level->GetMarker("Start").position;
        mMiddle = level->bounds.GetCenter();
        SpawnWalkers(0, 10);
        mCamera->SetPosition(level->bounds.GetCenter() + Vector3{-0.25f, 0.75f, -0.6f} * level->bounds.GetSize().x);
        mCamera->LookAt(level->bounds.GetCenter());
        for (int step = 0; step < 30; ++step)  // until the level is at rest
        {
            mGame.Step();
            mWorld.PrepareFrame();
        }
    }

    void TakePicture(const std::string& path)
    {
        SetShadows(true);
        mWorld.Spawn<PostEffects>();
        mCamera->SetPosition(mStart + Vector3{-3.5f, 6.5f, -7.5f});
        mCamera->LookAt(mStart + Vector3{2.5f, 0.8f, 0.5f});
        mCamera->SetPerspective(Degrees(48));
        mGame.Step();
        mGame.Screenshot().Save(path);
    }

    void TimeAll()
    {
        Compare(fmt::format("{} lamp shadows", mTorchPlaces.size()), [&](bool isOn) { SetShadows(isOn); });
        const std::pair<const char*, PostSettings> looks[] = {{"tone map", {.bloom = 0, .occlusion = 0}},
                                                              {"that and bloom", {.occlusion = 0}},
                                                              {"that and occlusion", {.bloom = 0}},
                                                              {"all three", {}}};
        for (const auto& look : looks)
            CompareSpawned(look.first, 1, [&] { return mWorld.Spawn<PostEffects>(look.second); });
        CompareSpawned("render scale 0.25", 1, [&] {
            const Handle<PostEffects> post = mWorld.Spawn<PostEffects>(PostSettings::None());
            post->SetRenderScale(0.25f, Filter::Nearest);
            return post;
        });
        CompareOnWalkers<OutlineComponent>("10 outlines");
        CompareOnWalkers<TrailComponent>("10 trails");
        for (const int count : {50, 500})
            CompareSpawned(fmt::format("{} decals", count), count, [&] { return SpawnStain(); });

        for (const Vector3 place : mTorchPlaces)
            for (int i = 0; i < 9; ++i) SpawnTorch(place + mRandom.InBox({-2, -1, -2}, {2, 0, 2}));
        Compare(fmt::format("{} lamps' shadows", 10 * mTorchPlaces.size()), [&](bool isOn) { SetShadows(isOn); });

        SpawnWalkers(10, 100);
        CompareOnWalkers<OutlineComponent>("100 outlines");
        CompareOnWalkers<TrailComponent>("100 trails");
    }

private:
    void SpawnWalkers(int first, int end)
    {
        for (int i = first; i < end; ++i)
        {
            const Vector3 torch = mTorchPlaces[static_cast<std::size_t>(i) % mTorchPlaces.size()];
            const Vector3 center = i < 2 ? mStart : MoveTowards(torch, mMiddle, 3);
            mWorld.Spawn<Walker>(mFiles, Vector3{center.x, mStart.y, center.z}, Degrees(151 * i));
        }
    }

    void SpawnTorch(Vector3 place)
    {
        const Color flame = Color::FromHex(0xFFB468);
        mWorld.Spawn<PointLight>(place, flame, 3.2f, 10.0f)
            ->AddComponent<MeshComponent>(Primitives::CreateSphere(0.11f), Material{.emission = {3.2f, 2.1f, 0.9f}});
    }

    void SetShadows(bool isOn)
    {
        for (const Handle<PointLight>& torch : mWorld.FindAll<PointLight>()) torch->SetShadows(isOn);
    }

    Handle<Actor> SpawnStain()
    {
        const auto isLevel = [&](const Actor& actor) { return mLevel == &actor; };
        for (;;)
            if (const auto hit = mWorld.Pick(mWorld.GetScreen().GetSize() * Vector2{mRandom.Float(), mRandom.Float()},
                                             {.filter = isLevel}))
                return SpawnDecal(*mLevel, hit->point, hit->normal, mStain, 0.6f);
    }

    template <class T>
    void CompareOnWalkers(const char* name)
    {
        Compare(name, [&](bool isOn) {
            for (const Handle<Walker>& walker : mWorld.FindAll<Walker>())
                if (isOn)
                    walker->AddComponent<T>();
                else if (const Handle<T> added = walker->GetComponent<T>())
                    added->Destroy();
        });
    }

    void CompareSpawned(const std::string& name, int count, const std::function<Handle<Actor>()>& spawn)
    {
        std::vector<Handle<Actor>> spawned;
        Compare(name, [&](bool isOn) {
            for (const Handle<Actor>& actor : std::exchange(spawned, {})) actor->Destroy();
            for (int i = 0; isOn && i < count; ++i) spawned.push_back(spawn());
        });
    }

    /// Prints a row. `set` turns a feature on and off, so that its frames and the baseline's take turns.
    void Compare(const std::string& name, const std::function<void(bool)>& set)
    {
        if (!IsWanted(name)) return;
        const auto [with, without] = TakeTurns(mIsSubmit ? 5 : 1, [&](bool isOn, int /*round*/) {
            set(isOn);
            return Sample(mIsSubmit ? Repeats{100, 40} : Repeats{1, 1}, [&] { return TimeMs([&] { RunFrame(); }); });
        });
        set(false);
        fmt::print("{:>6} {:<22} {:>9.3f} {:>9.3f} {:>6.2f} {:>6}\n", mWorld.GetScreen().GetSize().y, name, with,
                   without, with / without, mGame.GetFrameStats().drawCalls);
    }

    void RunFrame()
    {
        mGame.Step();
        mGame.Draw();
        glFinish();
    }

    Files mFiles;
    bool mIsSubmit = std::getenv("GALLIUM_NOOP") != nullptr;
    Game mGame;
    World& mWorld = mGame.GetWorld();
    Handle<Camera> mCamera = mWorld.Spawn<Camera>();
    Handle<Actor> mLevel = mWorld.Spawn<Actor>();
    Vector3 mStart;
    Vector3 mMiddle;
    std::vector<Vector3> mTorchPlaces;
    TextureRef mStain = Texture::Create(Image(16, 16, Color::Red().WithAlpha(0.7f)));
    Random mRandom{1};
};

}  // namespace

int main(int argc, char** argv)
try
{
    if (argc < 4) throw Error("usage: bench-effects LEVEL CHARACTER CLIP [picture.png]");
    const Files files{std::filesystem::absolute(argv[1]).string(), std::filesystem::absolute(argv[2]).string(),
                      argv[3]};
    if (argc > 4)
    {
        Dungeon(files, 720).TakePicture(argv[4]);
        return 0;
    }
    fmt::print("{:>6} {:<22} {:>9} {:>9} {:>6} {:>6}\n", "height", "feature", "ms", "without", "ratio", "draws");
    for (const int height : {720, 1440}) Dungeon(files, height).TimeAll();
}
catch (const std::exception& error)
{
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
