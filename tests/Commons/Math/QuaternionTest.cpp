#include <koro/Commons/Math/Quaternion.h>

#include "Commons/Math/Oracle.h"

#include <array>

using namespace koro;

TEST_CASE("A positive turn about +Y takes +Z to +X, and Concatenate reads in order")
{
    const Quaternion yaw(Vector3::UnitY(), Degrees(90));
    const Quaternion roll({0, 0, 1}, Degrees(90));
    CHECK(Near(yaw.RotateVec(Vector3::UnitZ()), Vector3::UnitX()));
    CHECK(Near(RotateVec(Quaternion::Concatenate(yaw, roll), Vector3::UnitZ()), Vector3::UnitY()));
    CHECK(Concatenate(yaw, roll) == roll * yaw);
}

TEST_CASE("Quaternions agree with GLM")
{
    ForManyInputs([](Inputs& any) {
        const Quaternion a = any.Rotation(), b = any.Rotation();
        const Vector3 v = any.Point();
        const Angle angle = any.Turn();
        CHECK(Near(Quaternion(v, angle), FromGlm(glm::angleAxis(angle.ToRadians(), glm::normalize(ToGlm(v))))));
        CHECK(Near(a * b, FromGlm(ToGlm(a) * ToGlm(b))));
        CHECK(Near(a.RotateVec(v), FromGlm(ToGlm(a) * ToGlm(v))));
        CHECK(Near(Conjugate(a), FromGlm(glm::conjugate(ToGlm(a)))));
        const Quaternion longer(a.ToVector4() * 3);
        CHECK(Near(Inverse(longer), FromGlm(glm::inverse(ToGlm(longer)))));
        CHECK(Near(Normalize(longer), a));
        CHECK(
            SameRotation(Quaternion::LookRotation(v), FromGlm(glm::quatLookAtLH(glm::normalize(ToGlm(v)), {0, 1, 0}))));
        CHECK(SameRotation(Quaternion(a.GetAxis(), a.GetAngle()), a));
    });
}

TEST_CASE("Slerp goes the shorter way at a steady speed, over any distance")
{
    const float degrees = GENERATE(0.0f, 0.01f, 3.5f, 3.8f, 90.0f, 179.9f);
    ForManyInputs([degrees](Inputs& any) {
        const Quaternion a = any.Rotation();
        const Vector3 axis = any.OnSphere();
        Quaternion b = Quaternion(axis, Degrees(degrees)) * a;
        if (any.Chance(0.5f)) b = -b;
        const float t = any.Float(-0.5f, 1.5f);
        CHECK(Near(Slerp(a, b, t), Quaternion(axis, Degrees(degrees) * t) * a));
        CHECK(Near(Slerp(a, b, t), Normalize(FromGlm(glm::slerp(ToGlm(a), ToGlm(b), t)))));
        CHECK(Near(Nlerp(a, b, 0.5f), Slerp(a, b, 0.5f)));
        CHECK(Near(AngleBetween(a, b), Degrees(degrees), 1e-3));
    });
}

TEST_CASE("Euler angles apply roll, then pitch, then yaw")
{
    ForManyInputs([](Inputs& any) {
        const EulerAngles angles{any.Turn() * 0.49, any.Turn() * 0.24, any.Turn() * 0.49};
        glm::mat4 expected = glm::rotate(glm::mat4(1), angles.yaw.ToRadians(), {0, 1, 0});
        expected = glm::rotate(expected, angles.pitch.ToRadians(), {1, 0, 0});
        expected = glm::rotate(expected, angles.roll.ToRadians(), {0, 0, 1});
        const Quaternion q = Quaternion::FromEuler(angles);
        CHECK(Near(Matrix4::CreateQuaternion(q), FromGlm(expected)));

        const EulerAngles back = (any.Chance(0.5f) ? q : -q).ToEuler();
        CHECK(Near(back.yaw, angles.yaw, 1e-3));
        CHECK(Near(back.pitch, angles.pitch, 1e-3));
        CHECK(Near(back.roll, angles.roll, 1e-3));
    });
}

TEST_CASE("Euler to quaternion and back gives the same orientation, poles included")
{
    const float offPole = GENERATE(0.0f, 1e-5f, 1e-4f, -1e-3f, 0.01f, -0.1f, 1.0f, -60.0f);
    ForManyInputs([offPole](Inputs& any) {
        const Angle pitch = Degrees(90 - offPole) * (any.Chance(0.5f) ? 1 : -1);
        const Quaternion q = Quaternion::FromEuler({any.Turn(), pitch, any.Turn()});
        CHECK(SameRotation(Quaternion::FromEuler(q.ToEuler()), q, 2e-6));
        CHECK(Abs(q.ToEuler().pitch) <= Degrees(90));
        if (offPole == 0) CHECK(q.ToEuler().roll == Degrees(0));
    });
}

TEST_CASE("FromTo takes the smallest turn, from equal directions to opposite ones")
{
    const float degrees = GENERATE(0.0f, 1e-3f, 70.0f, 179.0f, 179.999f, 179.99997f, 180.0f);
    ForManyInputs([degrees](Inputs& any) {
        const Vector3 from = any.Point();
        const Vector3 to = Quaternion(Cross(from, any.OnSphere()), Degrees(degrees)).RotateVec(from) * 3;
        const Quaternion q = Quaternion::FromTo(from, to);
        CHECK(Near(q.RotateVec(Normalize(from)), Normalize(to)));
        CHECK(Near(q.GetAngle(), Degrees(degrees), 2e-3));
    });
    CHECK(SameRotation(Quaternion::FromTo({0, 0, 1}, {0, 0, -1}), {Vector3::UnitY(), Degrees(180)}));
}

TEST_CASE("A rotation survives a trip through a matrix, scaled or not")
{
    ForManyInputs([](Inputs& any) {
        const Transform placement = any.Placement();
        CHECK(SameRotation(Quaternion::FromMatrix(placement.ToMatrix4()), placement.rotation));
        const Quaternion halfTurn(any.OnSphere(), Degrees(180));
        CHECK(SameRotation(Quaternion::FromMatrix(Matrix3::CreateQuaternion(halfTurn)), halfTurn));
    });
}

TEST_CASE("LookRotation faces forward whatever up is")
{
    ForManyInputs([](Inputs& any) {
        const Vector3 forward = any.OnSphere();
        for (const Vector3& up : {forward, forward * -3, forward + any.OnSphere() * 2e-6f, Vector3{}})
            CHECK(Near(Quaternion::LookRotation(forward, up).RotateVec(Vector3::UnitZ()), forward));
    });
    CHECK(SameRotation(Quaternion::LookRotation({0, -1, 0}), {Vector3::UnitX(), Degrees(90)}));
    CHECK(SameRotation(Quaternion::LookRotation({0, 1, 0}), {Vector3::UnitX(), Degrees(-90)}));
}

TEST_CASE("Zero vectors and zero quaternions give no rotation")
{
    const Quaternion zero(0, 0, 0, 0);
    CHECK(Quaternion(Vector3{}, Degrees(90)) == Quaternion::Identity());
    CHECK(Quaternion::FromTo({}, {1, 0, 0}) == Quaternion::Identity());
    CHECK(Quaternion::FromTo({-1, -1, -1}, {}) == Quaternion::Identity());
    CHECK(Quaternion::LookRotation({}, {}) == Quaternion::Identity());
    CHECK(Quaternion::FromMatrix(Matrix4::CreateScale(0)) == Quaternion::Identity());
    CHECK(Normalize(zero) == Quaternion::Identity());
    CHECK(Inverse(zero) == Quaternion::Identity());
    CHECK(Nlerp(zero, zero, 0.5f) == Quaternion::Identity());
    CHECK(IsFinite(Slerp(zero, zero, 0.5f)));
    CHECK(zero.ToEuler().yaw == Degrees(0));
}

TEST_CASE("A spin that is normalised each step has length 1 and its axis after ten million steps")
{
    const Quaternion step({2, 3, 6}, Degrees(1.5));
    Quaternion q;
    for (int i = 0; i < 10'000'000; ++i) q = Normalize(step * q);
    CHECK(Near(Length(q), 1, 2e-7));
    CHECK(Near(q.RotateVec(step.GetAxis()), step.GetAxis(), 0.01));
}

TEST_CASE("The tuned quaternion product gives the textbook's bits")
{
    // The compiler works these out by the textbook's formula.
    constexpr auto kCases = [] {
        std::array<std::array<Quaternion, 3>, 200> cases{};
        std::uint32_t state = 1;
        const auto next = [&state] {
            state = state * 1664525 + 1013904223;
            return state % 7 == 0 ? 0 : static_cast<float>(state >> 8) / (1 << 23) - 1;
        };
        for (auto& [a, b, product] : cases)
        {
            a = {next(), next(), next(), next()};
            b = {next(), next(), next(), next()};
            product = a * b;
        }
        return cases;
    }();
    using Bits = std::array<std::uint32_t, 4>;
    for (const auto& [a, b, product] : kCases) CHECK(std::bit_cast<Bits>(a * b) == std::bit_cast<Bits>(product));

    constexpr Quaternion kDrifted{0.1826f, -0.3651f, 0.5477f, 0.7303f}, kMended = Renormalize(kDrifted);
    CHECK(Renormalize(kDrifted) == kMended);
}
