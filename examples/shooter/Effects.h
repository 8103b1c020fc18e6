// Glows, sparks and explosions. None of them changes the course of the game.
#pragma once

#include "Arena.h"

namespace shooter
{

/// A picture on the actor that only brightens what is behind it, `size` metres wide.
Handle<BillboardComponent> AddGlow(Actor& actor, const char* picture, float size, Color tint = Color::White());
/// Leaves a fading streak behind the actor.
void AddTrail(Actor& actor, Color color, float width, Vector3 offset = {});

void ThrowSparks(World& world, Vector3 place, Color color, int count, float speed = 9);
/// A ring whose width goes from one number of metres to the other.
void ShowRing(World& world, Vector3 place, Color color, float from, float to, float seconds);
/// Sparks, a shock wave, a flash of light and a shake. `size` is about the radius of what blew up.
void Explode(World& world, Vector3 place, Color color, float size);

}  // namespace shooter
