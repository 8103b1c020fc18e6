#include <koro/Modules/Particles/Detail/ParticleSystem.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Core/Detail/Hash.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Modules/Particles/Detail/ParticleRules.h>
#include <koro/Modules/Particles/Detail/Render/Passes.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{
namespace
{

[[noreturn]] void RefuseParticles(const Component* component, const std::string& fault)
{
    const std::string whose = component ? fmt::format("on '{}'", component->GetOwner().GetName()) : "of BurstParticles";
    throw Error(fmt::format("the particles {} have {}.", whose, fault));
}

/// In world space. What was teleported has no way behind it, and so leaves no trail.
Vector3 FindPositionBeforeStep(const TransformStore& transforms, NodeId node)
{
    Vector3 point;
    for (; node != kNoNode; node = transforms.GetParent(node))
        point = (transforms.IsUnderway(node) ? transforms.GetPrevious(node) : transforms.GetLocal(node))
                    .TransformPoint(point);
    return point;
}

/// How far apart two bursts may be and still be sorted and culled as one: well within what either covers.
float GetJoiningDistance(const ParticleConfig& config)
{
    return Max(GetReach(config), config.size.keys[0]) / 2;
}

std::uint64_t HashBurst(const ParticleConfig& config, Vector3 position)
{
    const Vector3 cell = position / Max(GetJoiningDistance(config), 1e-6f);
    Hasher hasher;
    for (const float value : {std::floor(cell.x), std::floor(cell.y), std::floor(cell.z), config.lifetime.high,
                              config.color.keys[0].g, config.size.keys[0]})
        hasher.Add(value);
    return hasher.value;
}

}  // namespace

struct ParticleSystem::Sweep
{
    Vector3 from;
    Vector3 to;
    Quaternion rotation;
    /// How long it takes. It ends now.
    double seconds = 0;
};

// After everything has moved, cameras too, as rain may hang from one.
ParticleSystem::ParticleSystem(World& world) : System(world, UpdateOrder::kLate + 100)
{
    AddParticlePasses(world.GetRenderScene(), mSet);
    SetUpdatesWhilePaused(true);
}

std::uint32_t ParticleSystem::Open(const ParticleConfig& config, Component* component)
{
    ParticleConfig whole = FillInDefaults(config);
    if (const std::string fault = FindFault(whole); !fault.empty()) RefuseParticles(component, fault);
    if (mFree.empty())
    {
        if (mEmitters.size() == ParticleSet::kMostStreams)
            RefuseParticles(component, fmt::format("no room: {} emitters and bursts are alive already. Burst from one "
                                                   "emitter many times in place of many",
                                                   mEmitters.size()));
        mFree.push_back(static_cast<std::uint32_t>(mEmitters.size()));
        mEmitters.emplace_back();
        mSet.streams.emplace_back();
    }
    const std::uint32_t id = mFree.back();
    mFree.pop_back();

    if (!whole.texture && !mSoftDot) mSoftDot = MakeSoftDot();
    const TextureRef& texture = whole.texture ? whole.texture : mSoftDot;
    ParticleStream& stream = mSet.streams[id];
    stream.texture = mSet.textures.Acquire(texture, std::hash<TextureRef>{}(texture), [&] { return texture; });
    stream.reach = GetReach(whole);
    stream.largestSize = std::ranges::max(whole.size.keys);
    stream.isLocal = whole.space == ParticleSpace::Local;
    stream.is2D = whole.is2D;
    stream.serial = ++mSerial;
    stream.isHidden = false;
    stream.config = std::move(whole);
    mSet.has2D |= config.is2D;
    mEmitters[id] = {.component = component,
                     .actor = component ? &component->GetOwner() : nullptr,
                     .recentSince = GetWorld().GetTime(),
                     .sceneNumber = GetWorld().GetRenderScene().sceneNumber,
                     .isInUse = true,
                     .runsInPause = !component && GetWorld().IsStepPaused()};
    return id;
}

std::uint32_t ParticleSystem::Replace(std::uint32_t id, const ParticleConfig& config)
{
    const std::uint32_t next = Open(config, mEmitters[id].component);
    mEmitters[next].age = mEmitters[id].age;
    mEmitters[next].wait = mEmitters[id].wait;
    Close(id);
    return next;
}

void ParticleSystem::Free(std::uint32_t id)
{
    ParticleStream& stream = mSet.streams[id];
    mSet.textures.Release(stream.texture);
    stream = {};
    mEmitters[id] = {};
    mFree.push_back(id);
}

void ParticleSystem::SetRate(std::uint32_t id, float rate)
{
    ParticleConfig& config = mSet.streams[id].config;
    const float before = std::exchange(config.rate, rate);
    const std::string fault = FindFault(config);
    if (fault.empty()) return;
    config.rate = before;
    RefuseParticles(mEmitters[id].component, fault);
}

void ParticleSystem::Burst(std::uint32_t id, int count, Vector3 position, Quaternion rotation)
{
    ParticleStream& stream = mSet.streams[id];
    const auto room = Max<std::ptrdiff_t>(kMostParticles - std::ssize(stream.GetParticles()), 0);
    if (count < 0 || count > room)
        RefuseParticles(mEmitters[id].component, fmt::format("a burst of {}, which must be from 0 to {}", count, room));
    stream.position = position;
    stream.rotation = rotation;
    Emit(id, stream.IsLocal() ? Sweep{} : Sweep{position, position, rotation}, static_cast<std::size_t>(count), 0, 0);
}

bool ParticleSystem::MayJoin(std::uint32_t id, const ParticleConfig& config, int count, Vector3 position) const
{
    if (id >= mEmitters.size()) return false;
    const Emitter& emitter = mEmitters[id];
    const ParticleStream& stream = mSet.streams[id];
    // In 2D the newest stream is on top, so a burst cannot join an older one.
    return emitter.isJoinable && !config.is2D && !stream.IsLocal() &&
           emitter.runsInPause == GetWorld().IsStepPaused() &&
           emitter.sceneNumber == GetWorld().GetRenderScene().sceneNumber &&
           Distance(position, stream.position) <= 2 * GetJoiningDistance(config) &&
           count <= kMostParticles - std::ssize(stream.particles) && MakeSameParticles(config, stream.config);
}

void ParticleSystem::BurstAlone(const ParticleConfig& config, int count, Vector3 position)
{
    const ParticleConfig whole = FillInDefaults(config);
    std::uint32_t& id = mLatestBursts[(HashBurst(whole, position) >> 32) % mLatestBursts.size()];
    if (!MayJoin(id, whole, count, position))
    {
        id = Open(whole, nullptr);
        mEmitters[id].isJoinable = true;
    }
    Burst(id, count, position, {});
}

void ParticleSystem::Restart(std::uint32_t id)
{
    mEmitters[id].age = mEmitters[id].wait = 0;
}

void ParticleSystem::Clear(std::uint32_t id)
{
    ParticleStream& stream = mSet.streams[id];
    stream.particles.clear();
    stream.firstLiving = 0;
    stream.origins = mEmitters[id].recentOrigins = {};
    mEmitters[id].nextDeath = 0;
}

void ParticleSystem::Emit(std::uint32_t id, const Sweep& sweep, std::size_t count, double start, double gap)
{
    ParticleStream& stream = mSet.streams[id];
    const ParticleMaker maker(stream.config, sweep.rotation, id);
    const ParticleTime now = ToParticleTime(GetWorld().GetTime());
    Box origins;
    for (std::size_t i = 0; i < count; ++i)
    {
        const double age = sweep.seconds - (start + gap * static_cast<double>(i));
        const float back = sweep.seconds > 0 ? Min(static_cast<float>(age / sweep.seconds), 1.0f) : 0;
        const auto ticks = static_cast<ParticleTime>(Clamp(age, 0.0, 7200.0) * kParticleTicksPerSecond) & ~1U;
        const ParticleTime birth = sweep.seconds > 0 ? now - ticks : now + 1;
        origins.Include(
            stream.particles.emplace_back(maker.Make(mRandom, Lerp(sweep.to, sweep.from, back), birth)).origin);
    }
    stream.origins.Include(origins);
    mEmitters[id].recentOrigins.Include(origins);
}

void ParticleSystem::EmitForStep(std::uint32_t id, double seconds)
{
    Emitter& emitter = mEmitters[id];
    const ParticleStream& stream = mSet.streams[id];
    const ParticleConfig& config = stream.config;
    const double age = std::exchange(emitter.age, emitter.age + seconds);

    // Times count from the step's start. What would be dead by its end is not made, however long the step.
    const double life = config.lifetime.high, end = Min(seconds, double{config.duration} - age);
    const double start = Max(config.prewarm && age == 0 ? -life : 0, seconds - life);
    const auto emit = [&](double count, double first, double gap) {
        if (count <= 0) return;
        Sweep sweep{.from = {}, .to = {}, .rotation = {}, .seconds = seconds};
        if (!stream.IsLocal())
            sweep = {FindPositionBeforeStep(GetWorld().GetRenderScene().transforms, stream.node),
                     emitter.actor->GetWorldPosition(), emitter.actor->GetWorldRotation(), seconds};
        Emit(id, sweep, static_cast<std::size_t>(count), first, gap);
    };
    if (end <= start) return;

    if (const double rate = config.rate; rate > 0)
    {
        const double due = (end - start) * rate, count = Max(std::ceil(due - emitter.wait), 0.0);
        emit(count, start + emitter.wait / rate, 1 / rate);
        emitter.wait += count - due;
    }
    for (const ParticleBurst& burst : config.bursts)
    {
        // How many times it has gone off before a moment. Both ends of a step ask this, so none is lost or doubled.
        const double every = Min(double{burst.every}, 1e30), time = burst.time;
        const auto countBefore = [&](double moment) { return Max(std::ceil((moment - time) / every), 0.0); };
        const double first = countBefore(age + Max(start, 0.0));
        const auto repeats = static_cast<int>(countBefore(age + end) - first);
        for (int i = 0; i < repeats; ++i) emit(burst.count, time + (first + i) * every - age, 0);
    }
}

void ParticleSystem::Backdate(std::uint32_t id, float seconds)
{
    const ParticleTime ticks = ToParticleTime(seconds);
    for (Particle& particle : mSet.streams[id].particles) particle.birth -= ticks;
    mEmitters[id].recentSince -= double{seconds};
    mEmitters[id].nextDeath = 0;
}

void ParticleSystem::Expire(std::uint32_t id, float deltaTime)
{
    ParticleStream& stream = mSet.streams[id];
    Emitter& emitter = mEmitters[id];
    const double time = GetWorld().GetTime();
    if (deltaTime > 3600) Clear(id);  // their clock could have wrapped round
    if (time < emitter.nextDeath) return;
    const float life = stream.config.lifetime.high;

    // A frame may still show the start of this step.
    const ParticleTime earliest = ToParticleTime(time - double{deltaTime});
    std::vector<Particle>& particles = stream.particles;
    while (stream.firstLiving < particles.size() && particles[stream.firstLiving].GetAge(earliest) >= life)
        ++stream.firstLiving;
    if (2 * stream.firstLiving > particles.size())
        particles.erase(particles.begin(), particles.begin() + std::ptrdiff_t(std::exchange(stream.firstLiving, 0)));
    if (!particles.empty())
        emitter.nextDeath = time + double{life - particles[stream.firstLiving].GetAge(earliest) - deltaTime};

    if (time - double{deltaTime} - emitter.recentSince < double{life}) return;
    stream.origins = std::exchange(emitter.recentOrigins, {});
    emitter.recentSince = time;
}

/// Keeps up with the actor while it lives. After that the particles stay as they were left, until their scene ends.
void ParticleSystem::Follow(std::uint32_t id)
{
    Emitter& emitter = mEmitters[id];
    ParticleStream& stream = mSet.streams[id];
    const std::uint32_t sceneNumber = GetWorld().GetRenderScene().sceneNumber;
    const Actor* actor = emitter.actor.Get();
    stream.node = actor ? actor->GetNode() : kNoNode;
    if (std::exchange(emitter.sceneNumber, sceneNumber) != sceneNumber && !actor) Clear(id);
    if (!actor) return;
    emitter.runsInPause = actor->UpdatesWhilePaused();
    stream.isHidden = !actor->IsVisible();
    stream.layer = actor->GetRenderLayer();
    stream.opacity = GetWorld().GetRenderScene().transforms.GetOpacity(stream.node);
    if (!stream.IsLocal()) return;
    stream.position = actor->GetWorldPosition();
    stream.rotation = actor->GetWorldRotation();
}

void ParticleSystem::Update(float deltaTime)
{
    mUpdatedStep = GetWorld().GetStepCount();
    mDeltaTime = deltaTime;
    for (std::uint32_t id = 0; id < mEmitters.size(); ++id)
    {
        if (!mEmitters[id].isInUse) continue;
        Follow(id);
        if (GetWorld().IsStepPaused())
        {
            if (!mEmitters[id].runsInPause) continue;
            Backdate(id, deltaTime);
        }
        Expire(id, deltaTime);
        const Component* component = mEmitters[id].component;
        if (!component && mSet.streams[id].particles.empty())
            Free(id);
        else if (component && component->IsEnabled() && !component->IsDestroyed() && deltaTime > 0)
            EmitForStep(id, deltaTime);
    }
    mSet.textures.Collect();
}

void ParticleSystem::PrepareFrame(float blend)
{
    const float lag = mUpdatedStep == GetWorld().GetStepCount() ? (1 - blend) * mDeltaTime : 0;
    const bool isPaused = GetWorld().IsStepPaused();
    mSet.now = ToParticleTime(GetWorld().GetTime() - double{isPaused ? 0 : lag});
    for (std::uint32_t id = 0; id < mEmitters.size(); ++id)
    {
        if (!mEmitters[id].isInUse) continue;
        Follow(id);
        mSet.streams[id].lag = isPaused && mEmitters[id].runsInPause ? lag : 0;
    }
}

}  // namespace koro
