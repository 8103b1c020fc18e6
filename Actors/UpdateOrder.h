#pragma once

/// When things update within a step, lowest first, across the whole World. Any int will do; these are landmarks.
/// Within one number, components go first, then systems, then actors, each in the order they were made.
namespace koro::UpdateOrder
{

/// The game's UI, which takes its input before anything else sees it.
inline constexpr int kUi = -1000;
inline constexpr int kDefault = 100;
/// Every UpdateActor.
inline constexpr int kActors = 1000;
inline constexpr int kPhysics = 2000;
/// After everything has moved: for cameras that follow.
inline constexpr int kLate = 3000;

}  // namespace koro::UpdateOrder
