// The solver's two building blocks. A contact or a joint is a few rows, each of which governs one relative velocity of
// two bodies, such as the speed at which they part along a normal. The vectors are Float4s with a last lane of 0.
#pragma once

#include <koro/Commons/Math/Detail/Float4.h>
#include <koro/Modules/Physics/Detail/RigidBody.h>

namespace koro::bodies
{

using detail::Float4;

inline Float4 ToLanes(const Vector3& v)
{
    return Float4{v.x, v.y, v.z, 0};
}

inline Vector3 FromLanes(const Float4& v)
{
    return {v[0], v[1], v[2]};
}

inline Float4 CrossLanes(const Float4& a, const Float4& b)
{
    using detail::Shuffle;
    return Shuffle<1, 2, 0, 3>(a * Shuffle<1, 2, 0, 3>(b) - Shuffle<1, 2, 0, 3>(a) * b);
}

/// Along and about the world's axes: a velocity, a shift or an impulse.
struct Motion
{
    Motion operator+(const Motion& other) const { return {linear + other.linear, angular + other.angular}; }
    Motion operator*(float factor) const { return {linear * factor, angular * factor}; }
    float Dot(const Motion& other) const { return detail::Sum(linear * other.linear + angular * other.angular)[0]; }

    Float4 linear{};
    Float4 angular{};
};

/// A body for the length of one solve. One that is not dynamic has an inverse mass of 0, so nothing changes its motion.
struct SolverBody
{
    Float4 GetSpinFrom(const Float4& impulse) const
    {
        return inverseInertia[0] * impulse[0] + inverseInertia[1] * impulse[1] + inverseInertia[2] * impulse[2];
    }
    Motion GetVelocityFrom(const Motion& impulse) const
    {
        return {inverseMass * impulse.linear, GetSpinFrom(impulse.angular)};
    }

    Motion velocity{};
    /// For each axis, so that one can be locked.
    Float4 inverseMass{};
    Float4 inverseInertia[3]{};
    /// From gravity and the game's forces.
    Motion acceleration{};
    /// How far it has gone since the solve began.
    Motion shift{};
    /// Whatever the running pass adds up: impulses, or a correction of its place.
    Motion sum{};
    Vector3 start{};
    /// It keeps up with `shift` only for a body with joints. The others are turned once, at the end.
    Quaternion rotation{};
    bool isJointed = false;
};

struct Row
{
    Row() = default;
    /// The velocity is `along` . (v1 - v2) + `aboutFirst` . w1 - `aboutSecond` . w2.
    Row(const SolverBody& a, const SolverBody& b, const Vector3& along, const Vector3& aboutFirst,
        const Vector3& aboutSecond)
        : Row(a, b, ToLanes(along), ToLanes(aboutFirst), ToLanes(aboutSecond))
    {
    }
    Row(const SolverBody& a, const SolverBody& b, Float4 along, Float4 aboutFirst, Float4 aboutSecond)
        : direction(along), firstLever(aboutFirst), secondLever(aboutSecond), firstSpin(a.GetSpinFrom(firstLever)),
          secondSpin(b.GetSpinFrom(secondLever))
    {
    }

    float Measure(const Motion& a, const Motion& b) const
    {
        return detail::Sum(direction * (a.linear - b.linear) + (firstLever * a.angular - secondLever * b.angular))[0];
    }
    /// How much an impulse of 1 on another row of the same bodies, or on this one, adds to this row's velocity.
    float GetResponseTo(const Row& other, const SolverBody& a, const SolverBody& b) const
    {
        return detail::Sum(direction * other.direction * (a.inverseMass + b.inverseMass) +
                           (firstLever * other.firstSpin + secondLever * other.secondSpin))[0];
    }
    /// Changes one motion of each body as an impulse changes a velocity.
    void Apply(float impulse, const SolverBody& a, const SolverBody& b, Motion& first, Motion& second) const
    {
        const Float4 push = direction * impulse;
        first = first + Motion{push * a.inverseMass, firstSpin * impulse};
        second = {second.linear - push * b.inverseMass, second.angular - secondSpin * impulse};
    }
    void AddToSums(float impulse, SolverBody& a, SolverBody& b) const
    {
        a.sum = a.sum + Motion{direction, firstLever} * impulse;
        b.sum = b.sum + Motion{direction, secondLever} * -impulse;
    }

    Float4 direction{};
    Float4 firstLever{};
    Float4 secondLever{};
    Float4 firstSpin{};
    Float4 secondSpin{};
};

/// The mass that a row feels. It is 0 where locked axes leave the row nothing to move.
inline float InvertResponse(float response)
{
    return response > 1e-30f ? 1 / response : 0;
}

}  // namespace koro::bodies
