// How the rival plays. It looks one roll ahead. Both functions need a card with an open row.
#pragma once

#include "Rules.h"

#include <bitset>

namespace yacht
{

/// A bit for each die.
using DiceSet = std::bitset<kDiceCount>;

/// The open row in which these faces do best, compared with what that row usually gets.
Row ChooseRow(const Card& card, const Faces& faces);
/// The dice to hold for the best average after one more roll. It is all of them if no roll would help.
DiceSet ChooseHolds(const Card& card, const Faces& faces);

}  // namespace yacht
