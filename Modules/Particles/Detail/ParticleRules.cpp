#include <koro/Modules/Particles/Detail/ParticleRules.h>

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace koro
{
namespace
{

/// A field of a config, and the values that it may have.
struct FieldLimit
{
    const char* name;
    float value;
    float low;
    float high;
};

constexpr float kHuge = 1e9f;

/// NaN if any part is not finite.
float GetCheckedLength(Vector3 vector)
{
    return IsFinite(vector) ? Length(vector) : std::nanf("");
}

std::string FindFault(std::initializer_list<FieldLimit> limits)
{
    for (const FieldLimit& limit : limits)
        if (!(limit.value >= limit.low && limit.value <= limit.high))
            return fmt::format("{} of {}, which must be from {} to {}", limit.name, limit.value, limit.low, limit.high);
    return {};
}

std::string FindFaultInKeys(const ParticleConfig& config)
{
    if (config.color.count == 0) return "no colour. Leave the field out for the default";
    for (std::size_t i = 0; i < config.size.keys.size(); ++i)
    {
        const Color& color = config.color.keys[i];
        std::string fault = FindFault({{"a size", config.size.keys[i], 0, kHuge},
                                       {"a colour with a red", color.r, 0, 4},
                                       {"a colour with a green", color.g, 0, 4},
                                       {"a colour with a blue", color.b, 0, 4},
                                       {"a colour with an alpha", color.a, 0, 1}});
        if (!fault.empty()) return fault;
    }
    return {};
}

std::string FindFaultInAmount(const ParticleConfig& config)
{
    const float life = config.lifetime.high;
    float most = config.rate * (config.prewarm ? life : Min(life, config.duration));
    for (const ParticleBurst& burst : config.bursts)
    {
        std::string fault = FindFault({{"a burst with a count", float(burst.count), 0, float(kMostParticles)},
                                       {"a burst with a time", burst.time, 0, kHuge},
                                       {"a burst with an interval", burst.every, 0.001f, kInfinity}});
        if (!fault.empty()) return fault;
        most += float(burst.count) * (1 + std::floor(Min(life, config.duration) / burst.every));
    }
    if (most <= kMostParticles) return {};
    return fmt::format("about {:.0f} alive at once, but an emitter holds {}. Lower the rate or the lifetime", most,
                       kMostParticles);
}

}  // namespace

ParticleConfig FillInDefaults(ParticleConfig config)
{
    const float unit = config.is2D ? 100 : 1;
    if (!config.speed.isGiven && config.speed.low == 0 && config.speed.high == 0) config.speed = {unit, 2 * unit};
    if (config.size.count == 0) config.size = unit / 4;
    return config;
}

std::string FindFault(const ParticleConfig& config)
{
    const Vector3 direction = config.direction * Vector3{1, 1, config.is2D ? 0.0f : 1.0f};
    std::string fault = FindFault({{"a rate", config.rate, 0, kHuge},
                                   {"a duration", config.duration, 0, kInfinity},
                                   {"a longest lifetime", config.lifetime.high, 0.001f, 3600},
                                   {"a shortest lifetime", config.lifetime.low, 0, config.lifetime.high},
                                   {"an offset with a length", GetCheckedLength(config.offset), 0, kHuge},
                                   {"a boxSize with an x", config.boxSize.x, 0, kHuge},
                                   {"a boxSize with a y", config.boxSize.y, 0, kHuge},
                                   {"a boxSize with a z", config.boxSize.z, 0, kHuge},
                                   {"a radius", config.radius, 0, kHuge},
                                   {"a direction with a length", GetCheckedLength(direction), 1e-9f, kHuge},
                                   {"a cone in degrees", config.cone.ToDegrees(), 0, 180},
                                   {"a highest speed", config.speed.high, 0, kHuge},
                                   {"a lowest speed", config.speed.low, 0, config.speed.high},
                                   {"a gravity with a length", GetCheckedLength(config.gravity), 0, kHuge},
                                   {"a drag", config.drag, 0, kHuge},
                                   {"a sizeVariation", config.sizeVariation, 0, 1},
                                   {"a spin in degrees", config.spin.ToDegrees(), -kHuge, kHuge},
                                   {"a stretch", config.stretch, 0, kHuge}});
    if (fault.empty()) fault = FindFaultInKeys(config);
    return fault.empty() ? FindFaultInAmount(config) : fault;
}

bool MakeSameParticles(const ParticleConfig& a, const ParticleConfig& b)
{
    const auto tie = [](const ParticleConfig& config) {
        // Every field is named, so that this stops compiling when one is added.
        const auto& [rate, bursts, duration, prewarm, lifetime, offset, boxSize, radius, direction, cone, speed,
                     gravity, drag, size, sizeVariation, color, spin, stretch, texture, additive, space, is2D,
                     drawOrder] = config;
        return std::tie(lifetime.low, lifetime.high, offset, boxSize, radius, direction, cone, speed.low, speed.high,
                        gravity, drag, size.keys, size.count, sizeVariation, color.keys, color.count, spin, stretch,
                        texture, additive, space, is2D, drawOrder);
    };
    return tie(a) == tie(b);
}

float GetReach(const ParticleConfig& config)
{
    // With drag, no speed lasts for longer than 1 / drag in all.
    const float life = config.lifetime.high, coasting = config.drag * life > 1 ? 1 / config.drag : life;
    const float gravity = Length(config.gravity), speed = config.speed.high;
    const float travel = speed * coasting + gravity * life * Min(life / 2, coasting);
    return travel + config.stretch * (speed + gravity * coasting) / 2;
}

ParticleMaker::ParticleMaker(const ParticleConfig& config, Quaternion rotation, std::uint32_t stream)
    : mConfig(config), mRotation(rotation), mLeastCosine(Cos(config.cone)),
      mUnitsPerSpeed(32767 / Max(config.speed.high, 1e-20f)), mStream(static_cast<std::uint16_t>(stream))
{
    const Vector3 axis = Normalize(config.direction * Vector3{1, 1, config.is2D ? 0.0f : 1.0f});
    const Vector3 across = Normalize(Cross(axis, std::abs(axis.z) < 0.9f ? Vector3::UnitZ() : Vector3::UnitX()));
    mAxis = rotation.RotateVec(axis);
    mAcross = rotation.RotateVec(across);
    mAside = Cross(mAxis, mAcross);
}

Vector3 ParticleMaker::ChoosePlace(Random& random) const
{
    const auto inCube = [&] {
        return Vector3{random.Float() - 0.5f, random.Float() - 0.5f, mConfig.is2D ? 0 : random.Float() - 0.5f};
    };
    Vector3 place = mConfig.offset;
    if (mConfig.boxSize != Vector3::Zero()) place += inCube() * mConfig.boxSize;
    if (mConfig.radius > 0)
    {
        Vector3 inBall = inCube();
        while (LengthSquared(inBall) > 0.25f) inBall = inCube();
        place += inBall * (2 * mConfig.radius);
    }
    return mRotation.RotateVec(place);
}

Vector3 ParticleMaker::ChooseDirection(Random& random) const
{
    const auto [sin, cos] = SinCos((mConfig.is2D ? mConfig.cone : Degrees(180)) * (2 * random.Float() - 1));
    if (mConfig.is2D) return mAxis * cos + mAcross * sin;
    // Equal slices of a sphere have equal areas, so an even height along the axis favours no direction.
    const float along = Lerp(1, mLeastCosine, random.Float());
    return mAxis * along + (mAcross * cos + mAside * sin) * std::sqrt(Max(1 - along * along, 0.0f));
}

Particle ParticleMaker::Make(Random& random, Vector3 position, ParticleTime birth) const
{
    const Vector3 origin = position + ChoosePlace(random), direction = ChooseDirection(random);
    const Vector3 velocity = direction * (Lerp(mConfig.speed.low, mConfig.speed.high, random.Float()) * mUnitsPerSpeed);
    const auto pack = [](float units) { return static_cast<std::int16_t>(Clamp(units, -32767.0f, 32767.0f)); };
    const std::uint32_t bits = random.NextUint32();
    return {origin,
            birth,
            {pack(velocity.x), pack(velocity.y), pack(velocity.z)},
            mStream,
            static_cast<std::uint16_t>(bits),
            static_cast<std::uint16_t>(bits >> 16)};
}

TextureRef MakeSoftDot()
{
    constexpr int kSide = 64;
    Image image(kSide, kSide);
    for (int y = 0; y < kSide; ++y)
    {
        for (int x = 0; x < kSide; ++x)
        {
            const Vector2 fromMiddle = Vector2{float(x), float(y)} * (2.0f / (kSide - 1)) - Vector2::One();
            const float inside = Max(1 - LengthSquared(fromMiddle), 0.0f);
            image.SetPixel(x, y, Color::White().WithAlpha(inside * inside));
        }
    }
    return Texture::Create(std::move(image), {}, "the default particle");
}

}  // namespace koro
