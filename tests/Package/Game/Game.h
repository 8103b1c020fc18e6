// The user's own Game.h, which Koro's must neither hide nor be hidden by.
#pragma once

inline constexpr const char* kTitle = "Hello, dice";
