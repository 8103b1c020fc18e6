// What five dice score, and one player's column of the score sheet. Nothing here knows of Koro.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace yacht
{

constexpr std::size_t kDiceCount = 5;
constexpr int kRollsInTurn = 3;
constexpr int kBonus = 35;
/// What Ones to Sixes must add up to for the bonus: three of each.
constexpr int kBonusGoal = 63;

enum Row : unsigned
{
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    Choice,
    FourOfAKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Yacht
};
constexpr std::array kRows{Ones,   Twos,        Threes,    Fours,         Fives,         Sixes,
                           Choice, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Yacht};
/// In the string table.
constexpr std::array kRowKeys{"ones",   "twos",           "threes",     "fours",          "fives",          "sixes",
                              "choice", "four of a kind", "full house", "small straight", "large straight", "yacht"};

/// The top faces, from 1 to 6, in any order.
using Faces = std::vector<int>;

int Score(Row row, const Faces& faces);

struct Card
{
    /// Of Ones to Sixes.
    int GetUpperTotal() const;
    bool HasBonus() const { return GetUpperTotal() >= kBonusGoal; }
    int GetTotal() const;

    /// Empty while the row is open.
    std::array<std::optional<int>, kRows.size()> points{};
};

}  // namespace yacht
