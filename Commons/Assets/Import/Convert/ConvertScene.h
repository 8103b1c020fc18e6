#pragma once

#include <koro/Assets/Import/ImportedModel.h>
#include <koro/Assets/Import/SourceScene.h>

namespace koro
{

/// Builds the model from Assimp's surfaces and materials and from `source`, which it uses up.
ImportedModel ConvertScene(const aiScene& scene, SourceScene& source);

}  // namespace koro
