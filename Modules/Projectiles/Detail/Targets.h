// The bodies of a simulation, as things to shoot at during its latest step. Those that moved lately are filed afresh
// each step, by the space that they swept. The rest are filed once, so a large level costs nothing.
#pragma once

#include <koro/Modules/Physics/BodyWorld.h>
#include <koro/Modules/Projectiles/Detail/BoxTree.h>

namespace koro
{

/// A ball's way through part of a step. Times run from 0 to 1 over the whole step.
struct BallFlight
{
    Vector3 from;
    Vector3 to;
    float radius = 0;
    float start = 0;
    float end = 1;

    Vector3 GetPoint(float time) const { return time < end ? Lerp(from, to, InverseLerp(start, end, time)) : to; }
};

struct BallFlightHit
{
    BodyId body;
    float time = 0;
    Vector3 point;
    Vector3 normal;
    /// How far that part of the body went in the whole step.
    Vector3 surfaceMove;
    /// Above 0 if the ball started in the body.
    float depth = 0;
};

class ProjectileTargets
{
public:
    /// After every step of the simulation.
    void NoteChanges(const BodyWorld& world);
    /// After that, in a pause: the moves of the last step before it are over.
    void HoldStill() { mNextStep += 2; }
    /// Then, before any look-up. `lookups` is about how many will follow.
    void Prepare(std::size_t lookups);

    /// Gathers the bodies that the ball may touch, and returns whether there are any.
    bool FindNear(const BallPath& path);
    /// Among those gathered. Of hits at the same time, the oldest body's is given.
    std::optional<BallFlightHit> FindFirstHit(const BallFlight& flight,
                                              const std::function<bool(BodyId)>& mayHit) const;
    const BodySettings& GetSettings(BodyId id) const;

private:
    void MarkLively(std::uint32_t slot);
    void Refile();

    const bodies::BodySimulation* mSimulation = nullptr;
    std::uint64_t mNextStep = 0;
    /// Indexed by their slots. They keep their order from step to step, as bodies that lay together mostly still do.
    std::vector<BoxTree::Item> mLively;
    BoxTree mLivelyTree;
    BoxTree mRestingTree;
    std::size_t mUnsorted = 0;            // added to mLively since the last Prepare
    std::size_t mTested = 0;              // nodes of mLivelyTree, since mLively was last sorted
    std::vector<std::uint8_t> mIsLively;  // by slot; if so, any place that it has in mRestingTree is out of date
    std::size_t mWasted = 0;              // filings of bodies that had not moved, since the last Refile
    std::vector<std::uint32_t> mNear;
};

}  // namespace koro
