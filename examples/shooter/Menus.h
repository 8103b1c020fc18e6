// The scenes, and the menus that lead from one to the next.
#pragma once

#include <koro/Koro.h>

namespace shooter
{

/// Binds the controls and shows the title.
void Start(koro::World& world);

}  // namespace shooter
