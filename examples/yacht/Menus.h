// The way from scene to scene: the title, a match, the pause menu and the result. What is saved is saved here.
#pragma once

#include <koro/Koro.h>

namespace yacht
{

/// Loads what every scene needs, and shows the title.
void Start(koro::World& world);
/// Stops the match under a menu.
void Pause(koro::World& world);

}  // namespace yacht
