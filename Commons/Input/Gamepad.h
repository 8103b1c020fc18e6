// A gamepad's buttons, sticks and triggers. A button is named for its place, whatever is printed on it: South is A on
// an Xbox pad, the cross on a PlayStation pad and B on a Nintendo one.
//
//     if (GetInput().WasPressed(GamepadButton::South)) Jump();
//     const Vector2 tilt = GetInput().GetStick(GamepadStick::Left);
#pragma once

#include <cstdint>

namespace koro
{

/// Players count from 0, and each has at most one gamepad.
inline constexpr int kMaxPlayers = 8;
/// In place of a player's number: the keyboard, the mouse and every gamepad.
inline constexpr int kAnyPlayer = -1;

// clang-format off
enum class GamepadButton : std::uint8_t
{
    South, East, West, North, Back, Guide, Start, LeftStickClick, RightStickClick, LeftShoulder, RightShoulder,
    DpadUp, DpadDown, DpadLeft, DpadRight,
    // These go down at half their travel, and give an action's axis all the values between 0 and 1.
    LeftStickLeft, LeftStickRight, LeftStickDown, LeftStickUp,
    RightStickLeft, RightStickRight, RightStickDown, RightStickUp,
    LeftTrigger, RightTrigger
};

/// Sticks run from -1 to 1, with +X right and +Y up. Triggers run from 0 to 1.
enum class GamepadAxis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };

enum class GamepadStick : std::uint8_t { Left, Right };

/// What is printed on the buttons. A pad of unknown make counts as an Xbox one.
enum class GamepadStyle : std::uint8_t { Xbox, PlayStation, Nintendo };
// clang-format on

}  // namespace koro
