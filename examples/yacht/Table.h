// The scene behind both the title and a match: a felt tray on a wooden table, its lights, the camera and the
// look of the UI.
#pragma once

#include <koro/Koro.h>

namespace yacht
{

using namespace koro;

constexpr Color kInk = Color::FromHex(0x1D3149);
constexpr Color kRed = Color::FromHex(0xC8372D);
constexpr Color kGold = Color::FromHex(0xFFD166);

class Table : public Actor
{
public:
    explicit Table(ActorInit& init);

    /// Where a held die stands, on the rack behind the tray.
    static Vector3 GetRackPlace(std::size_t die) { return {0.18f * (float(die) - 2), 0.06f, 0.41f}; }
};

}  // namespace yacht
