// Fills the World from level.glb: its meshes are the ground, and its named empty nodes say where all else goes.
#pragma once

#include "Hero.h"

namespace platformer
{

/// `character` is the hero's model file.
Handle<Hero> SpawnLevel(World& world, std::string_view character);

}  // namespace platformer
