// Gives birth to a World's particles and buries them. It keeps each stream until its emitter has closed it and its last
// particle has died. The World makes it for the first one.
#pragma once

#include <koro/Actors/Actor.h>
#include <koro/Actors/System.h>
#include <koro/Commons/Math/Random.h>
#include <koro/Modules/Particles/Detail/ParticleSet.h>

namespace koro
{

class ParticleSystem : public System
{
public:
    explicit ParticleSystem(World& world);

    /// Returns a new stream's id. With no component it is closed already, and the id is good until the next step.
    std::uint32_t Open(const ParticleConfig& config, Component* component);
    void Close(std::uint32_t id) { mEmitters[id].component = nullptr; }
    /// Closes a stream, and opens one that carries on where its emitter was.
    std::uint32_t Replace(std::uint32_t id, const ParticleConfig& config);
    const ParticleStream& GetStream(std::uint32_t id) const { return mSet.streams[id]; }

    void SetRate(std::uint32_t id, float rate);
    void Burst(std::uint32_t id, int count, Vector3 position, Quaternion rotation);
    /// With no emitter. It joins the stream of a like burst that is still alive in the same place, as streams cost more
    /// than particles.
    void BurstAlone(const ParticleConfig& config, int count, Vector3 position);
    void Restart(std::uint32_t id);
    void Clear(std::uint32_t id);

    void Update(float deltaTime) override;
    void PrepareFrame(float blend) override;

private:
    /// What a stream has that is not drawn.
    struct Emitter
    {
        Component* component = nullptr;  // null once closed
        Handle<Actor> actor{};
        /// Seconds of emitting so far.
        double age = 0;
        /// The share of a gap between particles that is left before the next.
        double wait = 0;
        /// Around the origins of those born since `recentSince`. A lifetime on, no others are left.
        Box recentOrigins{};
        double recentSince = 0;
        /// No particle dies before this game time, so until then a step need not look at them.
        double nextDeath = 0;
        std::uint32_t sceneNumber = 0;
        bool isInUse = false;
        bool runsInPause = false;
        /// It is BurstAlone's.
        bool isJoinable = false;
    };

    /// An emitter's path through one step, in the space of its particles.
    struct Sweep;

    bool MayJoin(std::uint32_t id, const ParticleConfig& config, int count, Vector3 position) const;
    void Follow(std::uint32_t id);
    /// Game time stands still in a pause, so a stream that goes on has its past moved back instead.
    void Backdate(std::uint32_t id, float seconds);
    void Expire(std::uint32_t id, float deltaTime);
    void EmitForStep(std::uint32_t id, double seconds);
    /// `count` particles, from `start` seconds into the sweep and `gap` seconds apart.
    void Emit(std::uint32_t id, const Sweep& sweep, std::size_t count, double start, double gap);
    void Free(std::uint32_t id);

    ParticleSet mSet;
    std::vector<Emitter> mEmitters;  // by stream
    std::vector<std::uint32_t> mFree;
    std::array<std::uint32_t, 1024> mLatestBursts{};  // streams, by a hash of their place and kind
    TextureRef mSoftDot;
    Random mRandom;  // not the World's: adding an effect must not change a game
    std::uint32_t mSerial = 0;
    std::uint64_t mUpdatedStep = 0;
    float mDeltaTime = 0;
};

}  // namespace koro
