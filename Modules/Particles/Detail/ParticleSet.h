// The particles in a scene. Each is written once, at its birth, and never stepped: where it is and how it looks are
// functions of its age, which Shaders/Particle.vert works out. So they move smoothly at any frame rate, and one that is
// alive costs the CPU only its copy to the GPU.
#pragma once

#include <koro/Commons/Core/Detail/InternTable.h>
#include <koro/Commons/Math/Box.h>
#include <koro/Commons/Scene/Detail/TransformStore.h>
#include <koro/Modules/Particles/ParticleConfig.h>

#include <cmath>
#include <span>

namespace koro
{

/// Game time in 65,536ths of a second. It wraps round, so differences stay exact however long a game has run.
using ParticleTime = std::uint32_t;
inline constexpr float kParticleTicksPerSecond = 65536;

/// Always even.
inline ParticleTime ToParticleTime(double seconds)
{
    // The cast to 32 bits wraps too, and is far quicker, but the 64 on the way there must not overflow.
    const double wrapped = std::abs(seconds) < 1e12 ? seconds : std::fmod(seconds, 65536.0);
    return static_cast<ParticleTime>(static_cast<std::int64_t>(wrapped * kParticleTicksPerSecond)) & ~1U;
}

struct Particle
{
    float GetAge(ParticleTime now) const
    {
        return static_cast<float>(static_cast<std::int32_t>(now - (birth & ~1U))) / kParticleTicksPerSecond;
    }

    /// In world space, or the emitter's for a local stream.
    Vector3 origin;
    /// Plus 1 if it also shows in the frames that lead up to that moment, as a new actor does.
    ParticleTime birth;
    /// In 32,767ths of its stream's top speed.
    std::array<std::int16_t, 3> velocity;
    std::uint16_t stream;
    /// Where its lifetime lies in its stream's range, in 65,535ths.
    std::uint16_t lifeShare;
    /// For its size and its spin.
    std::uint16_t seed;
};

/// Particles that share a ParticleConfig, oldest first.
struct ParticleStream
{
    std::span<const Particle> GetParticles() const { return std::span(particles).subspan(firstLiving); }
    bool IsLocal() const { return isLocal; }

    std::vector<Particle> particles;
    std::size_t firstLiving = 0;

    /// Around their origins.
    Box origins;
    /// The farthest that one gets from its origin, apart from its size.
    float reach = 0;
    /// The emitter's, or kNoNode once that is gone.
    NodeId node = kNoNode;
    /// An index into ParticleSet::textures.
    std::uint32_t texture = 0;
    /// Differs from that of every stream which has had this index before.
    std::uint32_t serial = 0;
    bool isHidden = false;
    int layer = 0;
    float opacity = 1;
    /// In seconds: how much younger this frame shows them than ParticleSet::now says. Only in a pause is it not 0.
    float lag = 0;

    // From the config, which a frame then need not read.
    float largestSize = 0;
    bool isLocal = false;
    bool is2D = false;

    /// Where the emitter was last.
    Vector3 position;
    Quaternion rotation;
    /// With nothing left unset.
    ParticleConfig config;
};

struct ParticleSet
{
    static constexpr std::size_t kMostStreams = 65536;

    /// A free one has no particles.
    std::vector<ParticleStream> streams;
    InternTable<TextureRef> textures;
    /// The moment that is drawn.
    ParticleTime now = 0;
    /// Whether any stream has ever been 2D.
    bool has2D = false;
};

}  // namespace koro
