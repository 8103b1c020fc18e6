// Times Koro's maths beside GLM's on the same seeded inputs, and fails if their answers differ.
// Each figure is the best of many short passes, taken in turn, over arrays that fit in the cache. An operation is
// timed one call at a time, as an actor uses it, and in a loop, where the compiler may work on four inputs at once.
#include "Timing.h"

#include <koro/Commons/Math/Random.h>
#include <koro/Commons/Math/Transform.h>

#include <glm/glm.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <memory>
#include <vector>

using namespace koro;

namespace
{

constexpr std::size_t kCount = 256;
constexpr int kPasses = 1500;

struct GlmTransform
{
    glm::vec3 position;
    glm::quat rotation;
    glm::vec3 scale;
};

glm::vec3 ToGlm(const Vector3& v)
{
    return {v.x, v.y, v.z};
}

glm::quat ToGlm(const Quaternion& q)
{
    return {q.w, q.x, q.y, q.z};
}

glm::mat4 ToGlm(const Matrix4& matrix)
{
    return std::bit_cast<glm::mat4>(Transpose(matrix));
}

glm::mat4 ToGlm(const Affine& affine)
{
    return ToGlm(affine.ToMatrix4());
}

GlmTransform ToGlm(const Transform& transform)
{
    return {ToGlm(transform.position), ToGlm(transform.rotation), ToGlm(transform.scale)};
}

template <typename T>
auto ToGlm(const std::optional<T>& value)
{
    return ToGlm(value.value());
}

template <typename T>
bool Agree(const T& ours, const T& theirs)
{
    const auto size = [](const T& value) {
        float sum = 0;
        for (const float number : std::bit_cast<std::array<float, sizeof(T) / sizeof(float)>>(value))
            sum += std::abs(number);
        return sum;
    };
    return size(ours + -theirs) <= 1e-3f * size(theirs);
}

/// Runs `operation` on each input and its neighbour, `Batch` inputs to a call, and returns the nanoseconds for each.
template <std::size_t Batch, typename Input, typename Output>
double TimePass(const std::vector<Input>& inputs, std::vector<Output>& outputs, auto operation)
{
    // Called through a volatile pointer, a batch cannot be dropped, merged with others or moved past the clock.
    void (*volatile run)(const Input*, Output*) = [](const Input* in, Output* out) {
        for (std::size_t i = 0; i < Batch; ++i) std::construct_at(out + i, decltype(operation){}(in[i], in[i + 1]));
    };
    constexpr int kRepeats = 4;
    const auto pass = [&] {
        for (std::size_t i = 0; i < kCount; i += Batch) run(&inputs[i], &outputs[i]);
    };
    return 1e6 * TimeMeanMs(kRepeats, pass, GetWallMs) / kCount;
}

/// Prints one row of the table. False if the two libraries disagree.
bool Compare(const char* name, auto makeInput, auto withKoro, auto withGlm)
{
    if (!IsWanted(name)) return true;
    Random random;
    std::vector<decltype(makeInput(random))> inputs(kCount + 1);
    std::vector<decltype(ToGlm(inputs[0]))> glmInputs;
    glmInputs.reserve(inputs.size());
    for (auto& input : inputs) glmInputs.push_back(ToGlm(input = makeInput(random)));
    std::vector<decltype(withKoro(inputs[0], inputs[0]))> outputs(kCount);
    std::vector<decltype(withGlm(glmInputs[0], glmInputs[0]))> glmOutputs(kCount);

    const auto printTimes = [&]<std::size_t Batch>(std::integral_constant<std::size_t, Batch>) {
        double koroTime = kInfinity;
        double glmTime = kInfinity;
        for (int pass = 0; pass < kPasses; ++pass)
        {
            koroTime = std::min(koroTime, TimePass<Batch>(inputs, outputs, withKoro));
            glmTime = std::min(glmTime, TimePass<Batch>(glmInputs, glmOutputs, withGlm));
        }
        std::printf(" | %6.2f %6.2f %8.2f", koroTime, glmTime, glmTime / koroTime);
    };
    std::printf("%-26s", name);
    printTimes(std::integral_constant<std::size_t, 1>{});
    printTimes(std::integral_constant<std::size_t, kCount>{});

    const bool agree = std::equal(outputs.begin(), outputs.end(), glmOutputs.begin(),
                                  [](const auto& ours, const auto& theirs) { return Agree(ToGlm(ours), theirs); });
    std::puts(agree ? "" : "  answers differ");
    return agree;
}

Vector3 AnyPoint(Random& random)
{
    return random.InBox({-10, -10, -10}, {10, 10, 10});
}

Quaternion AnyRotation(Random& random)
{
    return random.Rotation();
}

Transform AnyTransform(Random& random)
{
    return {AnyPoint(random), random.Rotation(), random.InBox({0.5f, 0.5f, 0.5f}, {2, 2, 2})};
}

Affine AnyAffine(Random& random)
{
    return AnyTransform(random).ToAffine();
}

Matrix4 AnyPlacement(Random& random)
{
    return AnyTransform(random).ToMatrix4();
}

Matrix4 AnyDenseMatrix(Random& random)
{
    Matrix4 matrix;
    for (auto& row : matrix.m)
        for (float& entry : row) entry = random.Float(-1, 1);
    return matrix;
}

/// A camera within `Reach` metres of the origin. From far out, its matrix is badly conditioned.
template <int Reach>
Matrix4 AnyCamera(Random& random)
{
    const Vector3 eye = random.OnSphere() * Reach;
    return Matrix4::CreatePerspectiveFOV(Degrees(60), 1.5f, 0.1f, 1000) * Matrix4::CreateLookAt(eye, AnyPoint(random));
}

/// The quick way in GLM: glm::translate(...) * glm::mat4_cast(...) * glm::scale(...) does two products more.
glm::mat4 ComposeWithGlm(const GlmTransform& transform)
{
    const glm::mat3 axes = glm::mat3_cast(transform.rotation);
    return {glm::vec4(axes[0] * transform.scale.x, 0), glm::vec4(axes[1] * transform.scale.y, 0),
            glm::vec4(axes[2] * transform.scale.z, 0), glm::vec4(transform.position, 1)};
}

}  // namespace

int main()
{
    const auto product = [](auto& a, auto& b) { return a * b; };
    const auto inverse = [](auto& a, auto&) { return Inverse(a); };
    const auto glmInverse = [](auto& a, auto&) { return glm::inverse(a); };
    const auto glmAffineInverse = [](auto& a, auto&) { return glm::affineInverse(a); };
    const auto glmCompose = [](auto& a, auto&) { return ComposeWithGlm(a); };
    const auto normalize = [](auto& a, auto&) { return Normalize(a); };
    const auto glmNormalize = [](auto& a, auto&) { return glm::normalize(a); };
    const auto inverseAffine = [](auto& a, auto&) { return InverseAffine(a); };
    const auto toMatrix4 = [](auto& a, auto&) { return a.ToMatrix4(); };
    const auto toAffine = [](auto& a, auto&) { return a.ToAffine(); };
    const auto rotate = [](auto& a, auto& b) { return a.rotation * b.position; };
    const auto slerp = [](auto& a, auto& b) { return Slerp(a, b, 0.3f); };
    const auto glmSlerp = [](auto& a, auto& b) { return glm::slerp(a, b, 0.3f); };
    const auto smallTurn = [](auto& a, auto&) { return Quaternion(Vector3::UnitY(), Degrees(a.x)); };
    const auto glmSmallTurn = [](auto& a, auto&) { return glm::angleAxis(glm::radians(a.x), glm::vec3(0, 1, 0)); };
    const auto anyTurn = [](auto& a, auto& b) { return Quaternion(b, Radians(a.x)); };
    const auto glmAnyTurn = [](auto& a, auto& b) { return glm::angleAxis(a.x, glm::normalize(b)); };

    std::puts("                           |      one at a time     |        in a loop");
    std::puts("nanoseconds each           |   Koro    GLM speed-up |   Koro    GLM speed-up");
    const bool agreements[] = {
        Compare("Matrix4 product", AnyDenseMatrix, product, product),
        Compare("Affine product", AnyAffine, product, product),
        Compare("inverse, dense", AnyDenseMatrix, inverse, glmInverse),
        Compare("inverse, camera at 10 m", AnyCamera<10>, inverse, glmInverse),
        Compare("inverse, camera at 300 m", AnyCamera<300>, inverse, glmInverse),
        Compare("affine inverse, Matrix4", AnyPlacement, inverseAffine, glmAffineInverse),
        Compare("affine inverse, Affine", AnyAffine, inverse, glmAffineInverse),
        Compare("compose TRS, Matrix4", AnyTransform, toMatrix4, glmCompose),
        Compare("compose TRS, Affine", AnyTransform, toAffine, glmCompose),
        Compare("quaternion product", AnyRotation, product, product),
        Compare("quaternion rotate", AnyTransform, rotate, rotate),
        Compare("quaternion slerp", AnyRotation, slerp, glmSlerp),
        Compare("axis-angle, small turn", AnyPoint, smallTurn, glmSmallTurn),
        Compare("axis-angle, any", AnyPoint, anyTurn, glmAnyTurn),
        Compare("normalise vector", AnyPoint, normalize, glmNormalize),
        Compare("normalise quaternion", AnyRotation, normalize, glmNormalize),
    };
    return std::count(std::begin(agreements), std::end(agreements), false) == 0 ? 0 : 1;
}
