#include <koro/Modules/Particles/ParticleComponent.h>

#include <koro/Actors/World.h>
#include <koro/Modules/Particles/Detail/ParticleSystem.h>

namespace koro
{

ParticleComponent::ParticleComponent(ComponentInit& init, const ParticleConfig& config)
    : Component(init), mSystem(GetWorld().GetSystem<ParticleSystem>()), mId(mSystem.Open(config, this))
{
}

ParticleComponent::~ParticleComponent()
{
    mSystem.Close(mId);
}

void ParticleComponent::SetConfig(const ParticleConfig& config)
{
    mId = mSystem.Replace(mId, config);
}

ParticleConfig ParticleComponent::GetConfig() const
{
    return mSystem.GetStream(mId).config;
}

void ParticleComponent::SetRate(float rate)
{
    mSystem.SetRate(mId, rate);
}

void ParticleComponent::Burst(int count)
{
    mSystem.Burst(mId, count, GetOwner().GetWorldPosition(), GetOwner().GetWorldRotation());
}

void ParticleComponent::Restart()
{
    mSystem.Restart(mId);
}

void ParticleComponent::Clear()
{
    mSystem.Clear(mId);
}

int ParticleComponent::CountParticles() const
{
    const ParticleStream& stream = mSystem.GetStream(mId);
    const ParticleTime now = ToParticleTime(GetWorld().GetTime());
    const ParticleRange lifetime = stream.config.lifetime;
    int count = 0;
    for (const Particle& particle : stream.GetParticles())
        count += particle.GetAge(now) < Lerp(lifetime.low, lifetime.high, float(particle.lifeShare) / 65535) ? 1 : 0;
    return count;
}

void BurstParticles(World& world, Vector3 position, int count, const ParticleConfig& config)
{
    if (!IsFinite(position)) throw Error("BurstParticles was given a position with a NaN or an infinity.");
    world.GetSystem<ParticleSystem>().BurstAlone(config, count, position);
}

}  // namespace koro
