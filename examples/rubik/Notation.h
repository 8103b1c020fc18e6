// Reads what people write about cubes. Both functions throw a koro::Error that points at the mistake.
#pragma once

#include "Cube.h"

namespace rubik
{

/// Faces (R), wide turns (Rw, r, 3Rw, 2-4Rw), slices (M E S, 2R), rotations (x y z), primes and counts (R', R2), and
/// groups, as in (R U)3.
std::vector<Move> ParseMoves(std::string_view text, int cubeSize);

/// Six colours for U R F D L B, and perhaps a seventh for the inside, with commas between them.
Palette ParsePalette(std::string_view text);

}  // namespace rubik
