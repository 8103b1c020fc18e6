#include <koro/Modules/Audio/Detail/Resample.h>

#include <koro/Commons/Core/Detail/Avx2.h>

#ifdef KORO_WITH_AVX2
#include <immintrin.h>
#endif

namespace koro
{
namespace
{

/// Writes in each sample how far its place is from one frame to the next, from 0 to 1. In a loop of its own, on 32
/// bits, a compiler does this four at a time.
template <std::size_t kChannels>
void WriteFractions(std::uint64_t place, std::uint64_t stride, std::span<float> samples)
{
    auto fraction = static_cast<std::uint32_t>(place);
    for (std::size_t frame = 0; frame < samples.size() / kChannels; ++frame)
    {
        const float t = static_cast<float>(static_cast<std::int32_t>(fraction >> 8)) / (1 << 24);
        for (std::size_t channel = 0; channel < kChannels; ++channel) samples[frame * kChannels + channel] = t;
        fraction += static_cast<std::uint32_t>(stride);
    }
}

#ifdef KORO_WITH_AVX2
/// ResampleMono for two groups at a time, with the same bits. Returns how many samples it has written.
[[gnu::target("avx2")]] std::size_t ResampleMonoByEights(const float* source, std::uint64_t place, std::uint64_t stride,
                                                         std::span<float> samples)
{
    using Fractions [[gnu::vector_size(32)]] = std::uint32_t;
    const auto step = static_cast<std::uint32_t>(stride);
    Fractions fractions = static_cast<std::uint32_t>(place) + Fractions{0, 1, 2, 3, 4, 5, 6, 7} * step;
    std::size_t i = 0;
    for (; i + 8 <= samples.size(); i += 8, place += 8 * stride, fractions += 8 * step)
    {
        const auto at = [&](std::uint64_t n) { return source + ((place + n * stride) >> 32); };
        const __m256 row0 = _mm256_loadu2_m128(at(4), at(0)), row1 = _mm256_loadu2_m128(at(5), at(1));
        const __m256 row2 = _mm256_loadu2_m128(at(6), at(2)), row3 = _mm256_loadu2_m128(at(7), at(3));
        const __m256 ab01 = _mm256_unpacklo_ps(row0, row1), cd01 = _mm256_unpackhi_ps(row0, row1);
        const __m256 ab23 = _mm256_unpacklo_ps(row2, row3), cd23 = _mm256_unpackhi_ps(row2, row3);
        constexpr int kFirstPairs = 0x44, kSecondPairs = 0xEE;
        const __m256 a = _mm256_shuffle_ps(ab01, ab23, kFirstPairs), b = _mm256_shuffle_ps(ab01, ab23, kSecondPairs);
        const __m256 c = _mm256_shuffle_ps(cd01, cd23, kFirstPairs), d = _mm256_shuffle_ps(cd01, cd23, kSecondPairs);
        const __m256 t = _mm256_cvtepi32_ps(reinterpret_cast<__m256i>(fractions >> 8)) / (1 << 24);
        __m256 curve;
        FollowCurve(a, b, c, d, t, curve);
        _mm256_storeu_ps(&samples[i], curve);
    }
    return i;
}
#endif

}  // namespace

void ResampleMono(const float* source, std::uint64_t place, std::uint64_t stride, std::span<float> samples)
{
    using namespace detail;
#ifdef KORO_WITH_AVX2
    const std::size_t done = __builtin_cpu_supports("avx2") ? ResampleMonoByEights(source, place, stride, samples) : 0;
    place += done * stride;
    samples = samples.subspan(done);
#endif
    WriteFractions<1>(place, stride, samples);
    for (std::size_t i = 0; i < samples.size(); i += 4, place += 4 * stride)
    {
        // Each load has one place's four neighbours, so turned into columns they are the a, b, c and d of all four.
        const auto load = [&](std::uint64_t n) { return LoadFour(source + ((place + n * stride) >> 32)); };
        float points[4][4];
        StoreColumns(points, load(0), load(1), load(2), load(3));
        StoreFour(&samples[i], CurveThrough(Load(points[0]), Load(points[1]), Load(points[2]), Load(points[3]),
                                            LoadFour(&samples[i])));
    }
}

void ResampleStereo(const float* source, std::uint64_t place, std::uint64_t stride, std::span<float> samples)
{
    using namespace detail;
    WriteFractions<2>(place, stride, samples);
    for (std::size_t i = 0; i < samples.size(); i += 4, place += 2 * stride)
    {
        const float *first = source + (place >> 32) * 2, *second = source + ((place + stride) >> 32) * 2;
        const Float4 ab0 = LoadFour(first), cd0 = LoadFour(first + 4), ab1 = LoadFour(second),
                     cd1 = LoadFour(second + 4);
        StoreFour(&samples[i],
                  CurveThrough(Shuffle<0, 1, 4, 5>(ab0, ab1), Shuffle<2, 3, 6, 7>(ab0, ab1),
                               Shuffle<0, 1, 4, 5>(cd0, cd1), Shuffle<2, 3, 6, 7>(cd0, cd1), LoadFour(&samples[i])));
    }
}

}  // namespace koro
