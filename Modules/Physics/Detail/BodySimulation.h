// What a BodyWorld is inside. Unlike Bullet's own world, it visits only bodies that are awake. A step is one or more
// substeps, each of which:
//
//   1. follows contacts and joints outwards from each body that is awake, gathering an island and waking all in it;
//   2. solves each island, which gives its bodies their paths;
//   3. sweeps the fast bodies, and ends each one's path at what it would have passed through;
//   4. moves the bodies, and puts each island that has lain still to sleep.
//
// Bodies that need different numbers of substeps take them in turns, as Substeps.cpp explains.
#pragma once

#include <koro/Commons/Core/Detail/BitSet.h>
#include <koro/Modules/Physics/Detail/ContactFinder.h>
#include <koro/Modules/Physics/Detail/Neighbors.h>
#include <koro/Modules/Physics/Detail/Solver.h>

namespace koro::bodies
{

class BodySimulation
{
public:
    // BodySimulation.cpp

    RigidBody* Find(BodyId id) const;
    /// Throws if it has been removed.
    RigidBody& Get(BodyId id) const;
    RigidBody& Add(const BodySettings& settings, const Transform& transform, std::shared_ptr<const Shape> shape);
    void Remove(RigidBody& body);
    void Change(RigidBody& body, const BodySettings& settings, std::shared_ptr<const Shape> shape);
    void SetEnabled(RigidBody& body, bool enabled);
    void Put(RigidBody& body, const Transform& transform, bool isJump);
    /// Ends the pairs that its settings, family or joints now rule out, and finds those they allow.
    void Refilter(RigidBody& body);
    void Wake(RigidBody& body);

    // Joints.cpp

    Joint* Find(JointId id) const;
    Joint& AddJoint(RigidBody& first, RigidBody* second, const JointSettings& settings);
    void RemoveJoint(Joint& joint);
    /// Put, and it takes along the dynamic bodies that are joined to it, but for those put somewhere in this round.
    void PutWithJoined(RigidBody& body, const Transform& transform, bool isJump);

    // Stepping.cpp

    void Step(float seconds);

    Vector3 gravity{0, -9.81f, 0};
    /// Both by slot, with nulls.
    std::vector<std::unique_ptr<RigidBody>> bodies;
    std::vector<std::unique_ptr<Joint>> joints;
    std::vector<BodyId> moved;
    /// The bodies that the game added or moved for the latest step, and since it.
    std::vector<BodyId> placed;
    std::vector<BodyId> placedSince;
    /// The slots where anything has happened since whoever follows this last took them off it.
    detail::BitSet changed;
    std::vector<BodyContact> contacts;
    /// The speed of the fastest static or kinematic body in the latest step. One that made a sudden leap, as scenery
    /// does that is put back to its start, is left out.
    float fastestPace = 0;
    /// The latest step for which a static or kinematic body was put somewhere, or drove there. Characters do not count.
    std::uint64_t sceneryMovedStep = 0;
    /// See BodyWorld::ListTakenAlong and EndRound.
    std::vector<BodyId> takenAlong;
    std::uint64_t round = 1;
    /// The number of the step that is running or will run next.
    std::uint64_t step = 2;

    /// With every body filed where it now is.
    const Neighbors& GetNeighbors();

private:
    void ApplySettings(RigidBody& body);
    void ListAsAwake(RigidBody& body);
    void Sleep(RigidBody& body);
    void WakeNeighbors(RigidBody& body);
    void EndPair(Pair& pair);
    void Report(Pair& pair, bool hasBegun, const Vector3& point = {}, const Vector3& normal = {}, float impulse = 0);

    // Stepping.cpp
    void PairPlacedBodies();
    void StartMover(RigidBody& body, float seconds);
    void FinishMover(RigidBody& body);
    void Substep(float seconds, float fractionDone);
    void VisitMover(RigidBody& body, float seconds, float fractionDone);
    void NoteMove(RigidBody& body);
    void PlanPath(RigidBody& body, float seconds);
    void Advance(RigidBody& body, float seconds);

    // Substeps.cpp
    void TakeSubsteps(float seconds);
    void PairAlongFlight(RigidBody& body, float seconds);
    void SpreadSubsteps(int fewest);
    /// Moves all that are awake to the end of `list`.
    void SetAside(std::vector<RigidBody*>& list);
    void TakeTurn(float seconds, int substeps);

    // Islands.cpp
    void SolveIsland(RigidBody& seed, float seconds);
    void VisitPairs(RigidBody& body, float seconds);
    void Join(RigidBody& body);
    void ChooseSlices(Island& island, float seconds);
    void WatchRest(RigidBody& body, float seconds) const;
    void SleepStillIslands();

    // Contacts.cpp
    bool UpdatePair(Pair& pair, float seconds);
    void CollideTrigger(Pair& pair);
    void ReportImpact(Pair& pair);

    // Sweeps.cpp
    static void StopAtStillBody(RigidBody& body, Pair& pair);
    static void StopFastBody(RigidBody& body);
    void CutShort(RigidBody& body, float seconds);
    void PushAhead(RigidBody& mover, float seconds);
    void SweepTriggers(RigidBody& body);

    ContactFinder mContactFinder;
    Solver mSolver;
    Neighbors mNeighbors;
    /// Filing waits for a query or a step, and pairing for a step. Bodies are often made at the origin and then placed,
    /// and would all pair up there.
    std::vector<BodyId> mUnfiled;
    std::vector<BodyId> mUnpaired;

    std::vector<RigidBody*> mAwake;
    std::uint64_t mSubstep = 0;
    std::uint32_t mLastSerial = 0;
    std::vector<std::uint32_t> mFreeSlots;
    std::vector<std::uint32_t> mFreeJointSlots;
    /// Slots that the next step's contacts name, and slots that the latest step's do.
    std::vector<std::uint32_t> mRetiringSlots;
    std::vector<std::uint32_t> mRetiredSlots;
    std::vector<BodyContact> mNextContacts;

    // Scratch for a step: the bodies that are set aside before their turns, and after.
    std::vector<RigidBody*> mWaiting;
    std::vector<RigidBody*> mFinished;

    // Scratch for a substep.
    std::vector<RigidBody*> mVisited;  // island after island
    std::vector<std::size_t> mIslandEnds;
    std::vector<RigidBody*> mByLevel;
    std::vector<RigidBody*> mHolders;  // body after body
    std::vector<Pair*> mIslandPairs;
    std::vector<Joint*> mIslandJoints;
    std::vector<Pair*> mStruck;
};

}  // namespace koro::bodies
