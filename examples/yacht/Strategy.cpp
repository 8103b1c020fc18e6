#include "Strategy.h"

#include <algorithm>
#include <map>

namespace yacht
{
namespace
{

/// Roughly what each row would get in a later turn, if it were left open.
constexpr std::array kUsualPoints{2, 5, 8, 11, 14, 17, 22, 10, 12, 11, 13, 10};

double GetGain(const Card& card, Row row, const Faces& faces)
{
    if (card.points[row]) return -1000;
    const double weight = row <= Sixes ? 1.4 : 1;  // these count towards the bonus too
    return weight * (Score(row, faces) - kUsualPoints[row]);
}

/// On average, once the dice that are not held have been rolled. `known` has the answers so far: there are only 462.
double GetExpectedGain(const Card& card, Faces held, std::map<Faces, double>& known)
{
    std::ranges::sort(held);
    if (const auto found = known.find(held); found != known.end()) return found->second;
    if (held.size() == kDiceCount) return known[held] = GetGain(card, ChooseRow(card, held), held);

    double sum = 0;
    Faces next = held;
    next.push_back(0);
    for (next.back() = 1; next.back() <= 6; ++next.back()) sum += GetExpectedGain(card, next, known);
    return known[held] = sum / 6;
}

}  // namespace

Row ChooseRow(const Card& card, const Faces& faces)
{
    return std::ranges::max(kRows, {}, [&](Row row) { return GetGain(card, row, faces); });
}

DiceSet ChooseHolds(const Card& card, const Faces& faces)
{
    std::map<Faces, double> known;
    const auto expect = [&](DiceSet holds) {
        Faces held;
        for (std::size_t die = 0; die < kDiceCount; ++die)
            if (holds[die]) held.push_back(faces[die]);
        return GetExpectedGain(card, held, known);
    };
    DiceSet best = DiceSet().set();
    for (unsigned holds = 0; holds < 1u << kDiceCount; ++holds)
        if (expect(holds) > expect(best)) best = holds;
    return best;
}

}  // namespace yacht
