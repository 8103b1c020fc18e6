#include "Support/TempFolder.h"
#include "WriteSound.h"

#include <koro/Modules/Audio/Detail/Resample.h>
#include <koro/Modules/Audio/Detail/SoundOutput.h>

#include <thread>

using namespace koro;

namespace
{

/// The test calls Mix in its place.
struct IdleDevice : AudioDevice
{
    int GetSampleRate() const override { return kRate; }
    bool HasThread() const override { return true; }
    void Start(AudioSource& /*source*/) override {}
    bool IsConnected() const override { return true; }
};

Sound WriteLongSound(const TempFolder& folder)
{
    return Sound(WriteSound(folder / "a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, MakeTone(130, 10.5, 8000), 8000));
}

}  // namespace

TEST_CASE("With a device, a thread feeds a stream though the game takes no step")
{
    const TempFolder folder;
    const Sound track = WriteLongSound(folder);
    SoundOutput output(std::make_unique<IdleDevice>());
    const int channel = output.Start(SoundData::Of(track), 10, true, {.pitch = 8});
    output.Commit();
    // A slow machine only needs more tries.
    Samples mix(4800);
    for (int heard = 0; heard < 8; std::this_thread::sleep_for(std::chrono::milliseconds(5)))
    {
        output.Mix(mix);
        heard += GetPeak({mix.end() - 512, mix.end()}) > 0.1f;
    }
    CHECK(output.Stop(channel) > 10.25);
}

TEST_CASE("What is foreseen is what is then mixed")
{
    const TempFolder folder;
    const Sound track = WriteLongSound(folder);
    const SoundRef tone = CreateTone(500, 0.2);
    SoundOutput output(kRate);
    output.Start(SoundData::Of(track), 10.2, true, {.pitch = 1.5f});
    output.Start(SoundData::Of(*tone), 0, false, {.gain = 8, .side = 0.5f});
    output.Commit();
    Samples foreseen(kRate), mixed(kRate);
    for (int round = 0; round < 3; ++round)
    {
        output.Foresee(foreseen);
        output.Mix(mixed);
        CHECK((foreseen == mixed));
        CHECK(GetPeak(mixed) > 0.1f);
    }
}

TEST_CASE("A device can tell whether what it foresaw still holds")
{
    const SoundRef tone = CreateTone(500, 0.2);
    SoundOutput output(kRate);
    const int channel = output.Start(SoundData::Of(*tone), 0, true, {});
    CHECK(output.TakeChange());
    CHECK_FALSE(output.TakeChange());
    output.Adjust(channel, {.gain = 0.5f});
    CHECK(output.TakeChange());
    output.Stop(channel);
    CHECK(output.TakeChange());
}

TEST_CASE("Resampling several at a time gives the bits of the formula")
{
    const std::size_t channels = GENERATE(1U, 2U);
    const std::uint64_t stride = GENERATE(as<std::uint64_t>{}, 0U, 0x1234'5678U, 0xEB33'3333U, 0x7'FFFF'FFFFU);
    const std::uint64_t start = 0x9876'5432;
    const Samples source = MakeTone(3000, 0.1);
    Samples samples(68 * channels);  // so that mono has a group left over from its eights
    (channels == 1 ? ResampleMono : ResampleStereo)(source.data(), start, stride, samples);
    for (std::size_t i = 0; i < samples.size(); ++i)
    {
        const std::uint64_t place = start + stride * (i / channels);
        const float* from = &source[(place >> 32) * channels + i % channels];
        const float t = static_cast<float>(place % kWholeFrame >> 8) / (1 << 24);
        CHECK(samples[i] == CurveThrough(from[0], from[channels], from[2 * channels], from[3 * channels], t));
    }
}

TEST_CASE("A mix is the same in whatever pieces it is taken")
{
    const int channels = GENERATE(1, 2);
    const SoundRef tone = Sound::Create(MakeTone(700, 0.1, 44'100, channels), 44'100, channels);
    const auto mixIn = [&](std::size_t frames) {
        SoundOutput output(kRate);
        output.Start(SoundData::Of(*tone), 0.01, true, {.side = 0.5f, .focus = 0.5f});  // which slides in
        output.Commit();
        Samples mix(2 * 7 * 256);
        for (std::size_t i = 0; i < mix.size(); i += 2 * frames) output.Mix({&mix[i], 2 * frames});
        return mix;
    };
    Samples difference = mixIn(256);
    CHECK(GetPeak(difference) > 0.1f);
    std::ranges::transform(difference, mixIn(GENERATE(1U, 7U)), difference.begin(), std::minus());
    CHECK(GetPeak(difference) < 1e-4f);
}

TEST_CASE("A change of rate or pitch keeps a high note clean")
{
    Listening stage;
    stage.audio.Play(Sound::Create(MakeTone(4000, 1, 44'100, 2), 44'100, 2));
    const Samples mix = stage.Hear();
    CHECK(GetLevel(mix, 4000) == Approx(0.25).epsilon(0.005));
    CHECK(GetLevel(mix, 48'000 - (44'100 - 4000)) < 0.001f);  // its first image
}
