// Finds the points at which two bodies touch, for the solver. Two boxes go to Bullet's own detector. For the rest,
// Bullet gathers one point a step, in floats, and takes the seams of a mesh for edges: a die then trembles for seconds,
// and a ball hops along a level floor. Here faces are clipped against each other, which gives all the points at once.
#pragma once

#include <koro/Modules/Physics/Detail/RigidBody.h>

#include <array>

namespace koro::bodies
{

/// How far one body goes towards or past another in a substep, up to as far as contacts look ahead.
Vector3 FindLead(const RigidBody& body, const RigidBody& other, float seconds);

class ContactFinder
{
public:
    /// Replaces the pair's points. A point that lies where an old one did inherits its force. If they do not touch yet,
    /// it gives the points at which they will within `seconds`.
    void Update(Pair& pair, float seconds);
    /// Makes separate blocks that lie flush act as one. `pairs` are the body's, freshly updated.
    void SmoothSeams(const RigidBody& body, std::span<Pair* const> pairs, float seconds);

private:
    struct Point
    {
        /// On the target, and pointing to the body.
        Double3 position;
        Double3 normal;
        double distance = 0;
    };

    /// A surface that the body is against. Whatever lies wholly behind it can only push the body the same way.
    struct Shield
    {
        Double3 normal;
        Double3 point;
        double distance = 0;
    };

    struct Triangle
    {
        std::array<Vector3, 3> local;
        std::array<Double3, 3> corners;
        Double3 normal;
    };

    /// The face of a piece that looks towards triangles with this normal.
    struct Sole
    {
        Double3 normal;
        /// Into the piece.
        Double3 up;
        Double3 corner;
        /// For each edge, a direction inwards and how far along it the edge lies.
        std::vector<std::pair<Double3, double>> sides;
    };

    void Collide(const RigidBody& body, const RigidBody& target, const std::optional<Vector3>& guess);
    void CollideBoxes(const RigidBody& body, const RigidBody& target);
    void CollideWithMesh(const Convex& piece, const Box& reach, const RigidBody& mesh);
    void ChooseSole(const Convex& piece, const Double3& normal);
    bool AddIfCovered(const Convex& piece, const Triangle& triangle, const Double3& normal);
    bool IsOnSeam(const Gap& gap);
    const Shield* FindShield(const Convex& piece, const Convex& target, const Gap& gap) const;
    /// Returns the least distance that it added.
    double ClipFaces(const Convex& first, const Convex& second, const Double3& normal);
    void AddPoints(const Convex& first, const Convex& second, Gap gap);
    void ThinOutPoints(bool isGroup);
    void WritePoints(Pair& pair, bool isSwapped);

    double mSkin = 0;
    double mThinnest = 0;
    /// How far the body's corners can swing towards the target in this substep. Those as near as that are kept too.
    double mSwing = 0;
    /// The body is taken to be so far ahead of where it is.
    Double3 mLead;
    std::vector<Shield> mShields;  // the deepest first
    std::vector<Point> mPoints;
    std::vector<Point> mGroup;
    std::vector<Point> mNear;
    std::vector<Point> mKept;
    std::vector<Triangle> mTriangles;
    std::vector<Box> mRunBounds;  // of mTriangles, once IsOnSeam has needed them
    Sole mSole;
    std::vector<Double3> mFaces[2];
    std::vector<Double3> mClipped;
    std::vector<ContactPoint> mOldPoints;
};

}  // namespace koro::bodies
