// The switches of the inspector, which F1 opens in any game. The Game owns them; its panels change them, and so can
// you:
//
//     game.GetInspector().isOpen = true;
//
// In a build with KORO_INSPECTOR off, nothing reads them.
#pragma once

namespace koro
{

struct Inspector
{
    bool isOpen = false;
};

}  // namespace koro
