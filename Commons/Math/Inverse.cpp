// Every matrix type's Inverse. LU with pivoting decides what is singular and handles whatever is hard; a matrix that
// is plainly far from singular takes the short cut through its cofactors.
#include <koro/Math/Affine.h>
#include <koro/Math/CofactorInverse.h>
#include <koro/Math/Detail/LuDecomposition.h>
#include <koro/Math/Matrix3.h>
#include <koro/Math/Matrix4.h>

namespace koro
{

std::optional<Matrix3> Inverse(const Matrix3& matrix)
{
    return InverseByLu(matrix);
}

std::optional<Matrix4> Inverse(const Matrix4& matrix)
{
    Matrix4 inverse;
    if (detail::InvertByCofactors(matrix.m, inverse.m)) [[likely]]
        return inverse;
    return InverseByLu(matrix);
}

std::optional<Matrix4> detail::InverseAffineByLu(const Matrix4& matrix)
{
    const std::optional<Matrix3> linear = Inverse(matrix.ToMatrix3());
    if (!linear) return std::nullopt;
    const Vector3 translation = *linear * -matrix.GetTranslation();
    if (!IsFinite(translation)) return std::nullopt;
    return Matrix4::FromMatrix3(*linear, translation);
}

std::optional<Affine> detail::InverseAffineByLu(const Affine& affine)
{
    const std::optional<Matrix4> inverse = InverseAffineByLu(affine.ToMatrix4());
    if (!inverse) return std::nullopt;
    return Affine::FromMatrix4(*inverse);
}

}  // namespace koro
