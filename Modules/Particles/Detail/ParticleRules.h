// What a ParticleConfig means for a particle at its birth, and whether it can be.
#pragma once

#include <koro/Commons/Math/Random.h>
#include <koro/Modules/Particles/Detail/ParticleSet.h>

#include <string>

namespace koro
{

/// The most that one emitter holds.
inline constexpr int kMostParticles = 4'000'000;

/// Gives the speed and the size their defaults, if they need them.
ParticleConfig FillInDefaults(ParticleConfig config);
/// Empty if all is well. Else it is the rest of a sentence that begins "the particles have".
std::string FindFault(const ParticleConfig& config);

/// Whether their particles are born, move and look alike. When they are born is left out.
bool MakeSameParticles(const ParticleConfig& a, const ParticleConfig& b);

/// The farthest that a particle's middle, or the end of its stretch, gets from where it was born.
float GetReach(const ParticleConfig& config);

/// Makes the particles of one config, for an emitter that is turned one way.
class ParticleMaker
{
public:
    ParticleMaker(const ParticleConfig& config, Quaternion rotation, std::uint32_t stream);

    Particle Make(Random& random, Vector3 position, ParticleTime birth) const;

private:
    Vector3 ChoosePlace(Random& random) const;
    Vector3 ChooseDirection(Random& random) const;

    const ParticleConfig& mConfig;
    Quaternion mRotation;
    // The cone's axis and two lines square to it. In 2D, mAcross lies in the plane.
    Vector3 mAxis;
    Vector3 mAcross;
    Vector3 mAside;
    float mLeastCosine;
    float mUnitsPerSpeed;
    std::uint16_t mStream;
};

/// White, and fading smoothly from its middle to nothing at its edge.
TextureRef MakeSoftDot();

}  // namespace koro
