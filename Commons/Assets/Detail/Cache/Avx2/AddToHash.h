// XXH3_64bits_update for a processor with AVX2. This folder is a unit of its own, as xxHash chooses its instructions
// once for each unit.
#pragma once

#include <koro/Commons/Core/Detail/Avx2.h>

#include <cstddef>

namespace koro
{

/// Defined only with KORO_WITH_AVX2. `state` is an XXH3_state_t.
void AddToHashWithAvx2(void* state, const void* bytes, std::size_t size);

}  // namespace koro
