#include <koro/Math/Affine.h>

namespace koro
{

std::optional<Affine> Inverse(const Affine& affine)
{
    const std::optional<Matrix3> linear = Inverse(affine.ToMatrix3());
    if (!linear) return std::nullopt;
    return Affine::FromMatrix3(*linear, *linear * -affine.GetTranslation());
}

}  // namespace koro
