// Finds the velocities that an island's contacts and joints allow, and where they take its bodies. It works by
// sequential impulses: each row in turn gets the impulse that satisfies it, and a few passes settle them all.
//
// Bullet's solver does the same, but it forgets the impulses of friction and joints between steps, so a stack of twelve
// small cubes falls. It also mends overlaps and stretched joints with velocity, so a chain lashes out when the time
// scale drops. Here every impulse is remembered, and only places are mended.
#pragma once

#include <koro/Modules/Physics/Detail/JointRows.h>

#include <span>

namespace koro::bodies
{

/// Dynamic bodies that touch or are joined, and all that holds them.
struct Island
{
    std::span<RigidBody* const> bodies;
    std::span<Pair* const> pairs;
    std::span<Joint* const> joints;
    /// The most bodies that a weight passes through on its way to the ground.
    int depth = 1;
    /// The time is cut into so many. Twice the slices make the island four times as stiff.
    int slices = 1;
};

class Solver
{
public:
    static constexpr int kPasses = 8;

    /// Sets each body's velocities, `next` and `turn`, and each contact point's impulse.
    void Solve(const Island& island, const Vector3& gravity, float seconds);
    /// Only the blow between two bodies that have just met, with no time passing.
    void Strike(RigidBody& body, Pair& pair, float seconds);

private:
    struct Point
    {
        Point(const Row& along, const Row& u, const Row& v, ContactPoint& from)
            : normal(along), across{u, v}, source(&from)
        {
        }

        Row normal;
        Row across[2];
        float mass = 0;
        float acrossMass = 0;
        float impulse = 0;
        float acrossImpulses[2]{};
        /// The speed at which the two may still close. It is negative for a bounce.
        float slack = 0;
        float approach = 0;
        ContactPoint* source;
    };

    struct Contact
    {
        std::size_t first = 0;
        std::size_t second = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
        float friction = 0;
        float bounce = 0;
        /// An overlap no deeper than this is left alone. A heap is allowed more, or the mending would keep it astir.
        float slop = 0;
        /// Rolling friction. Its angular impulse is at most the arm, in metres, times the impulse along the normal.
        float rollingArm = 0;
        float rollingMass = 0;
        Float4 rollingImpulse{};
    };

    void Load(const Island& island, const Vector3& gravity, float seconds);
    std::size_t FindIndex(const RigidBody* body, const RigidBody* neighbor, float seconds);
    void AddContact(Pair& pair, float seconds, bool isHeap);
    template <class Visit>
    void VisitPoints(Visit visit);
    void Slice();
    void WarmStart();
    void Iterate(int passes);
    float SolveContact(Contact& contact);
    void SeparateOverlaps();
    void FinishImpacts(const Island& island, float leastSpeed, std::optional<float> mostEnergy);
    float MeasureEnergy(const Island& island) const;

    /// The island's, then a stand-in for all that is still, then one for each use of a body that the game is moving.
    std::vector<SolverBody> mBodies;
    std::vector<Contact> mContacts;
    std::vector<Point> mPoints;
    std::vector<JointRows> mJoints;
    std::vector<float> mPushes;
    std::vector<Motion> mUnbounced;
    std::size_t mStillIndex = 0;
    float mSliceSeconds = 0;
    /// Passes end once none changes a velocity by more.
    float mTolerance = 0;
    bool mCanBounce = false;
};

}  // namespace koro::bodies
