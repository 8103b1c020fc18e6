#include "Rules.h"

#include <algorithm>

namespace yacht
{

int Score(Row row, const Faces& faces)
{
    std::array<int, 7> counts{};  // by face
    int sum = 0;
    for (const int face : faces)
    {
        ++counts.at(std::size_t(face));
        sum += face;
    }
    const auto hasSetOf = [&](int size) { return std::ranges::count(counts, size) > 0; };
    int run = 0, longestRun = 0;
    for (const int count : counts)
    {
        run = count > 0 ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
    }

    switch (row)
    {
    case Choice: return sum;
    case FourOfAKind: return hasSetOf(4) || hasSetOf(5) ? sum : 0;
    case FullHouse: return hasSetOf(3) && hasSetOf(2) ? sum : 0;
    case SmallStraight: return longestRun >= 4 ? 15 : 0;
    case LargeStraight: return longestRun == 5 ? 30 : 0;
    case Yacht: return hasSetOf(5) ? 50 : 0;
    default: return int(row + 1) * counts[row + 1];
    }
}

int Card::GetUpperTotal() const
{
    int total = 0;
    for (unsigned row = Ones; row <= Sixes; ++row) total += points[row].value_or(0);
    return total;
}

int Card::GetTotal() const
{
    int total = HasBonus() ? kBonus : 0;
    for (const std::optional<int>& written : points) total += written.value_or(0);
    return total;
}

}  // namespace yacht
