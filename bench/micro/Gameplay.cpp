// Times sound, saves and motion, small and large, each beside a baseline measured in the same run. Figures are the best
// of several runs, in CPU time, so waiting for the disk is left out. Nothing is heard: sound is mixed into memory,
// or played to a device that does nothing.
#include "Timing.h"

#include <koro/Commons/Core/Detail/File.h>
#include <koro/Koro.h>

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sndfile.h>
#if KORO_HAS_SFML
#include <SFML/Audio.hpp>
#endif

#include <unistd.h>

using namespace koro;

namespace
{

constexpr int kRate = 48'000, kFramesInStep = kRate / 60;

/// Microseconds of this thread's CPU time for one call of `work`.
double Time(int calls, const std::function<void()>& work)
{
    return 1000 * GetLeast(Sample({}, [&] { return TimeMeanMs(calls, work, GetThreadCpuMs); }));
}

void Report(const std::string& what, double koro, const char* baseline, double other)
{
    fmt::print("{:<52}{:>12.2f}{:>12.2f}{:>8.2f}  {}\n", what, koro, other, other / koro, baseline);
}

// Sound

std::vector<float> MakeNoise(int seconds, int channels)
{
    Random random;
    std::vector<float> samples(static_cast<std::size_t>(seconds * kRate * channels));
    float level = 0;
    for (float& sample : samples) sample = level = Lerp(level, random.Float(-1, 1), 0.1f);
    return samples;
}

std::string WriteNoise(const std::string& path, int seconds)
{
    const int format = path.ends_with(".ogg") ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    SF_INFO info{0, kRate, 2, format, 0, 0};
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    const std::vector<float> second = MakeNoise(1, 2);
    for (int i = 0; i < seconds; ++i) sf_write_float(file, second.data(), std::ssize(second));
    sf_close(file);
    return path;
}

std::vector<short> DecodeAll(const std::string& path)
{
    SF_INFO info{};
    SNDFILE* file = sf_open(path.c_str(), SFM_READ, &info);
    std::vector<short> samples(static_cast<std::size_t>(info.frames * info.channels));
    sf_read_short(file, samples.data(), std::ssize(samples));
    sf_close(file);
    return samples;
}

Vector3 PlaceOnRing(int index, int step)
{
    const SineAndCosine turn = SinCos(Degrees(index * 37 + step));
    return Vector3{turn.sin, 0, turn.cos} * static_cast<float>(5 + index % 50);
}

/// One step: every sound moves, and 1/60 s is mixed.
double TimeKoroVoices(int count, int limit)
{
    World world;
    world.Spawn<Camera>();
    AudioSystem& audio = world.GetAudio();
    audio.UseLoopback();
    audio.SetVoiceLimit(limit);
    const SoundRef sound = Sound::Create(MakeNoise(1, 1), 44'100);
    std::vector<Voice> voices(static_cast<std::size_t>(count));
    for (Voice& voice : voices) voice = audio.Play(sound, {.loop = true});
    int step = 0;
    return Time(60, [&] {
        ++step;
        for (int index = 0; const Voice& voice : voices) voice.SetPosition(PlaceOnRing(index++, step));
        world.Step();
        audio.Render(kFramesInStep);
    });
}

/// The same with a source for each sound, and the same limiter.
double TimeBareVoices(int count, const std::vector<short>& samples)
{
    const auto open =
        reinterpret_cast<LPALCLOOPBACKOPENDEVICESOFT>(alcGetProcAddress(nullptr, "alcLoopbackOpenDeviceSOFT"));
    const auto render = reinterpret_cast<LPALCRENDERSAMPLESSOFT>(alcGetProcAddress(nullptr, "alcRenderSamplesSOFT"));
    const ALCint attributes[] = {ALC_FREQUENCY,
                                 kRate,
                                 ALC_FORMAT_CHANNELS_SOFT,
                                 ALC_STEREO_SOFT,
                                 ALC_FORMAT_TYPE_SOFT,
                                 ALC_FLOAT_SOFT,
                                 ALC_OUTPUT_LIMITER_SOFT,
                                 ALC_TRUE,
                                 ALC_MONO_SOURCES,
                                 count,
                                 0};
    ALCdevice* device = open(nullptr);
    ALCcontext* context = alcCreateContext(device, attributes);
    alcMakeContextCurrent(context);
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples.data(), kRate * 2, 44'100);
    std::vector<ALuint> sources(static_cast<std::size_t>(count));
    alGenSources(count, sources.data());
    for (const ALuint source : sources)
    {
        alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
        alSourcei(source, AL_LOOPING, AL_TRUE);
        alSourcePlay(source);
    }
    if (alGetError() != AL_NO_ERROR) throw Error("OpenAL refused the baseline's sources.");
    std::vector<float> mix(kFramesInStep * 2);
    int step = 0;
    const double time = Time(60, [&] {
        ++step;
        for (int index = 0; const ALuint source : sources)
        {
            const Vector3 place = PlaceOnRing(index++, step);
            alSource3f(source, AL_POSITION, place.x, place.y, -place.z);
        }
        render(device, mix.data(), kFramesInStep);
    });
    alDeleteSources(count, sources.data());
    alDeleteBuffers(1, &buffer);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
    alcCloseDevice(device);
    return time;
}

#if KORO_HAS_SFML
/// The game thread's share of a step in which `count` short sounds start. The device's own thread mixes them.
void CompareFiring(const std::string& path, int count)
{
    const std::string what = fmt::format("Start {} a step", count);
    if (!IsWanted(what)) return;
    const auto fire = [count](const auto& sound) {
        World world("Assets", 1, {.isHeadless = false});
        return Time(60, [&] {
            for (int i = 0; i < count; ++i) world.GetAudio().Play(sound, {.pitch = world.GetRandom().Float(4, 8)});
            world.Step();
        });
    };
    const double byPath = fire(path), loaded = fire(SoundRef(std::make_shared<Sound>(path)));
    sf::SoundBuffer buffer;
    buffer.loadFromFile(path);
    std::vector<sf::Sound> pool(32, sf::Sound(buffer));
    Random random;
    World idle;  // so that both sides pay for a step
    std::size_t next = 0;
    const double sfml = Time(60, [&] {
        for (int i = 0; i < count; ++i)
        {
            sf::Sound& sound = pool[next++ % pool.size()];
            sound.setPitch(random.Float(4, 8));
            sound.play();
        }
        idle.Step();
    });
    const char* baseline = "SFML, a pool of 32 sf::Sound";
    Report(what + " by path, game thread", byPath, baseline, sfml);
    Report(what + " by SoundRef, game thread", loaded, baseline, sfml);
}
#endif

void CompareSound(const std::string& folder)
{
    const std::string wav = WriteNoise(folder + "/a.wav", 1), ogg = WriteNoise(folder + "/a.ogg", 1);
    for (const std::string& path : {wav, ogg})
    {
        const std::string what = "Load 1 s of " + GetLowerCaseExtension(path);
        if (!IsWanted(what)) continue;
        const double koro = Time(10, [&] { const Sound sound(path); });
        Report(what, koro, "bare libsndfile", Time(10, [&] { DecodeAll(path); }));
#if KORO_HAS_SFML
        const sf::SoundBuffer keepsDeviceOpen;
        Report(what, koro, "sf::SoundBuffer", Time(10, [&] { sf::SoundBuffer().loadFromFile(path); }));
#endif
    }
#if KORO_HAS_SFML
    if (const char* what = "Open 60 s of music"; IsWanted(what))
    {
        const std::string track = WriteNoise(folder + "/track.ogg", 60);
        sf::Music music;
        Report(what, Time(10, [&] { const Sound sound(track); }), "sf::Music",
               Time(10, [&] { music.openFromFile(track); }));
    }
    for (const int count : {1, 100}) CompareFiring(wav, count);
#endif
    for (const auto& [count, limit] : {std::pair{8, 32}, {200, 200}, {200, 32}, {2000, 32}})
    {
        const std::string what = fmt::format("Step and mix {} moving loops, {} heard", count, Min(count, limit));
        if (IsWanted(what))
            Report(what, TimeKoroVoices(count, limit), "bare OpenAL, all heard", TimeBareVoices(count, DecodeAll(wav)));
    }

    const char* what = "Stream and mix 60 s of music";
    if (!IsWanted(what)) return;
    const std::string track = WriteNoise(folder + "/track.ogg", 60);
    World world;
    world.GetAudio().UseLoopback();
    world.GetAudio().PlayMusic(track);
    world.Step();
    Report(what, Time(1, [&] { world.GetAudio().Render(60 * kRate); }), "bare libsndfile, decoding only",
           Time(1, [&] { DecodeAll(track); }));
}

// Saves

void CompareSaves(const std::string& folder, int count)
{
    const std::string vectors = fmt::format("{} vectors", count);
    if (!IsWanted(vectors)) return;  // Each row needs the file of the one before.
    std::vector<std::string> keys(static_cast<std::size_t>(count));
    for (int index = 0; std::string & key : keys) key = fmt::format("crate {} place", index++);
    const std::string name = fmt::format("slot{}", count), path = folder + "/bare.json";
    const int calls = count < 1000 ? 20 : 1;
    const char* baseline = "bare nlohmann-json";
    World world("Assets", 1, {.saveFolder = folder});
    SaveSlot& save = world.GetSave(name);
    nlohmann::json json;
    Random random;

    const auto setKoro = [&](const std::string& key) { save.Set(key, random.OnSphere()); };
    const auto setBare = [&](const std::string& key) {
        const Vector3 place = random.OnSphere();
        json[key] = {place.x, place.y, place.z};
    };
    for (const std::size_t changed : {keys.size(), std::size_t{1}})
    {
        const double koro = Time(calls, [&] {
            std::for_each_n(keys.begin(), changed, setKoro);
            save.Flush();
        });
        Report(fmt::format("Set {} of {} and write", changed, vectors), koro, baseline, Time(calls, [&] {
                   std::for_each_n(keys.begin(), changed, setBare);
                   WriteFileDurably(path, json.dump());
               }));
    }

    volatile float sink = 0;
    const double koro = Time(calls, [&] {
        const SaveSlot opened(folder, name);
        for (const std::string& key : keys) sink = opened.Get<Vector3>(key).x;
    });
    Report("Open and get " + vectors, koro, baseline, Time(calls, [&] {
               const nlohmann::json opened = nlohmann::json::parse(ReadTextFile(path));
               for (const std::string& key : keys) sink = opened[key].get<std::array<float, 3>>()[0];
           }));
}

// Motion

/// Goes to a goal and back, eased, for ever.
class HandBobber : public Actor
{
public:
    using Actor::Actor;
    void UpdateActor(float deltaTime) override
    {
        mTime += deltaTime;
        if (mTime > 2) mTime -= 2;
        const float t = mTime > 1 ? 2 - mTime : mTime;
        SetPosition(Lerp(mFrom, mTo, t < 0.5f ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t)));
    }

private:
    Vector3 mFrom = GetPosition(), mTo = GetWorld().GetRandom().OnSphere();
    float mTime = 0;
};

class HandFollower : public Actor
{
public:
    HandFollower(ActorInit& init, Handle<Actor> target) : Actor(init), mTarget(target) {}
    void UpdateActor(float deltaTime) override
    {
        const Vector3 target = mTarget->GetWorldPosition();
        SetPosition(Lerp(GetPosition(), target + Vector3{0, 4, -8}, 1 - std::exp(-5 * deltaTime)));
        LookAt(target);
    }

private:
    Handle<Actor> mTarget;
};

double TimeSteps(int count, const std::function<void(World&)>& spawn)
{
    World world;
    for (int i = 0; i < count; ++i) spawn(world);
    return Time(Clamp(2'000'000 / count, 20, 6000), [&] { world.Step(); });
}

void CompareMotion(int count)
{
    const char* baseline = "a hand-written UpdateActor";
    const auto tween = [](World& world) {
        world.Spawn<Actor>()->TweenPosition(world.GetRandom().OnSphere(), 1, {.repeat = kRepeatForever, .yoyo = true});
    };
    if (const std::string what = fmt::format("Step {} tweens", count); IsWanted(what))
        Report(what, TimeSteps(count, tween), baseline,
               TimeSteps(count, [](World& world) { world.Spawn<HandBobber>(); }));

    const auto follow = [](World& world) {
        world.Spawn<Actor>()->AddComponent<FollowComponent>(world.Spawn<HandBobber>());
    };
    if (const std::string what = fmt::format("Step {} followers and their targets", count / 10); IsWanted(what))
        Report(what, TimeSteps(count / 10, follow), baseline,
               TimeSteps(count / 10, [](World& world) { world.Spawn<HandFollower>(world.Spawn<HandBobber>()); }));
}

}  // namespace

int main()
{
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("koro-bench-{}", getpid());
    std::filesystem::create_directories(folder);

    fmt::print("{:<52}{:>12}{:>12}{:>8}  {}\n", "Microseconds", "Koro", "Baseline", "Ratio",
               "(above 1, Koro is faster)");
    CompareSound(ToUtf8(folder));
    for (const int count : {20, 100'000}) CompareSaves(ToUtf8(folder), count);
    for (const int count : {100, 100'000}) CompareMotion(count);
    std::filesystem::remove_all(folder);
}
