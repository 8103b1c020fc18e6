#include <koro/Commons/Render/MovingBlock.h>

#include <koro/Commons/Core/Detail/HotLoop.h>

namespace koro
{
namespace
{

/// Swaps the rows and columns of a square of numbers. `from(i)` and `to(i)` give the addresses of its rows.
void TurnSquare(auto from, auto to)
{
    const auto load = [&](std::size_t i) {
        Float4 four;
        std::memcpy(static_cast<void*>(&four), from(i), sizeof four);
        return four;
    };
    float square[4][4];
    StoreColumns(square, load(0), load(1), load(2), load(3));
    for (std::size_t i = 0; i < 4; ++i) std::memcpy(to(i), square[i], sizeof square[i]);
}

/// How far apart the TransformStore and the DrawnTransforms keep theirs. It is only for hints.
constexpr std::size_t kBytesPerPlace = 48;

void PrefetchAhead(const void* here, std::size_t ahead, std::size_t bytes)
{
    for (std::size_t line = 0; line < bytes; line += 64)
        Prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(here) + ahead + line));
}

}  // namespace

void MovingBlock::TransformRows::Fill(const NodeRow<const Transform*>& transforms, Range range)
{
    static_assert(sizeof(Transform) == 10 * sizeof(float));
    range.ForEach(4, [&](std::size_t i) {
        const Transform* const four[] = {transforms[i], transforms[i + 1], transforms[i + 2], transforms[i + 3]};
        const auto turn = [&](std::size_t first) {
            TurnSquare([&](std::size_t k) { return reinterpret_cast<const char*>(four[k]) + first * sizeof(float); },
                       [&](std::size_t k) { return &rows[first + k][i]; });
        };
        turn(0);
        turn(4);
        turn(6);  // ten numbers in fours, so the last square overlaps
    });
}

Transform MovingBlock::TransformRows::Get(std::size_t i) const
{
    return {{rows[0][i], rows[1][i], rows[2][i]},
            {rows[3][i], rows[4][i], rows[5][i], rows[6][i]},
            {rows[7][i], rows[8][i], rows[9][i]}};
}

/// Lerp of two Transforms, number by number.
void MovingBlock::Blend(float blend, Range range)
{
    mEarlier.Fill(earlier, range);
    range.ForEach(1, [&](std::size_t i) {
        const Transform from = mEarlier.Get(i), to = mPlaces.Get(i);
        const Vector3 position = from.position + (to.position - from.position) * blend;
        const Vector3 scale = from.scale + (to.scale - from.scale) * blend;
        const Vector4 a = from.rotation.ToVector4(), b = to.rotation.ToVector4();
        const Vector4 chord = a + (b * std::copysign(1.0f, Dot(a, b)) - a) * blend;
        const Vector4 q = chord * (1 / std::sqrt(Dot(chord, chord)));
        const float numbers[] = {position.x, position.y, position.z, q.x, q.y, q.z, q.w, scale.x, scale.y, scale.z};
        for (std::size_t row = 0; row < 10; ++row) mPlaces.rows[row][i] = numbers[row];
    });
}

void MovingBlock::Measure(const NodeRow<float>& __restrict radii, const MovingStyles::Centers* __restrict centers,
                          SizeJudge judge, Range range)
{
    range.ForEach(1, [&](std::size_t i) {
        const Transform world = mPlaces.Get(i);
        spheres.Set(i, {world.position, radii[i] * std::abs(GetStretch(world.scale))});
    });
    if (centers)
        range.ForEach(1, [&](std::size_t i) {
            const Vector3 center{(*centers)[0][i], (*centers)[1][i], (*centers)[2][i]};
            spheres.Set(i, {mPlaces.Get(i).TransformPoint(center), spheres.radius[i]});
        });
    range.ForEach(1, [&](std::size_t i) { sizeClasses[i] = judge.Classify(spheres.Get(i)); });
}

void MovingBlock::Pack(const MovingStyles::Rows& __restrict styles, RenderLayers layers, int smallBelow, Range range)
{
    std::uint32_t words[8][64];
    range.ForEach(1, [&](std::size_t i) {
        const Transform world = mPlaces.Get(i);
        const SmallInstance instance =
            SmallInstance::Pack(world, {styles.redGreenAndLayer[i], styles.blueAndLayerBit[i] & 0xFFFF});
        for (std::size_t row = 0; row < 8; ++row) words[row][i] = instance.words[row];

        const int sizeClass = sizeClasses[i];
        const bool holds = SmallInstance::Holds(world.scale);
        const bool isSeen = (sizeClass != kOutOfView) & ((styles.blueAndLayerBit[i] & layers.bits << 16) != 0);
        const bool isSmall = (sizeClass < smallBelow) & (styles.bucket[i] != MovingStyles::kNotSmall) & holds;
        const DrawList::Bucket bucket =
            styles.bucket[i] + DrawList::GetBucket(0, IsMirror(world.scale), false, sizeClass);
        buckets[i] = !isSeen ? kUnseen : isSmall ? bucket : MovingStyles::kNotSmall;
    });
    range.ForEach(4, [&](std::size_t i) {
        // The next block is read in one burst, which would stall. So its memory is asked for a little at a time.
        PrefetchAhead(latest[i], 64 * kBytesPerPlace, 4 * kBytesPerPlace);
        PrefetchAhead(&styles, sizeof styles + i * sizeof styles / 64, 64);
        for (const std::size_t first : {0U, 4U})
            TurnSquare([&](std::size_t k) { return &words[first + k][i]; },
                       [&](std::size_t k) { return &instances[i + k].words[first]; });
    });
}

KORO_HOT_LOOP void MovingBlock::Judge(const Job& job, std::uint64_t nodes)
{
    const auto isWanted = [nodes](std::size_t eight) { return eight < 8 && (nodes >> 8 * eight & 0xFF) != 0; };
    for (Range range{0, 0}; range.end < 8;)
    {
        range = {range.end, range.end + 1};
        if (!isWanted(range.first)) continue;
        while (isWanted(range.end)) ++range.end;

        mPlaces.Fill(latest, range);
        if (job.blend < 1) Blend(job.blend, range);
        Measure(job.styles.radius, job.centers, job.judge, range);
        Pack(job.styles, job.layers, job.smallBelow, range);
    }
}

}  // namespace koro
