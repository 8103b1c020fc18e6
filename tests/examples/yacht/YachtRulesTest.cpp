#include "../../../examples/yacht/Strategy.h"
#include "Support/Catch.h"

using namespace yacht;

TEST_CASE("yacht scores each row of the sheet")
{
    const std::pair<Faces, std::array<int, 12>> hands[] = {
        {{1, 1, 1, 1, 1}, {5, 0, 0, 0, 0, 0, 5, 5, 0, 0, 0, 50}},
        {{6, 2, 6, 6, 6}, {0, 2, 0, 0, 0, 24, 26, 26, 0, 0, 0, 0}},
        {{3, 5, 3, 5, 5}, {0, 0, 6, 0, 15, 0, 21, 0, 21, 0, 0, 0}},
        {{4, 4, 4, 1, 2}, {1, 2, 0, 12, 0, 0, 15, 0, 0, 0, 0, 0}},
        {{4, 3, 6, 5, 3}, {0, 0, 6, 4, 5, 6, 21, 0, 0, 15, 0, 0}},
        {{5, 1, 3, 2, 4}, {1, 2, 3, 4, 5, 0, 15, 0, 0, 15, 30, 0}},
        {{1, 2, 3, 5, 6}, {1, 2, 3, 0, 5, 6, 17, 0, 0, 0, 0, 0}},
    };
    for (const auto& hand : hands)
        for (const Row row : kRows)
        {
            CAPTURE(hand.first, kRowKeys[row]);
            CHECK(Score(row, hand.first) == hand.second[row]);
        }
}

TEST_CASE("yacht's combinations come up as often as counting says, among all 7,776 rolls")
{
    std::array<int, 12> scoring{};
    for (int roll = 0; roll < 7776; ++roll)
    {
        Faces faces;
        for (int rest = roll; faces.size() < kDiceCount; rest /= 6) faces.push_back(rest % 6 + 1);
        for (const Row row : kRows) scoring[row] += Score(row, faces) > 0 ? 1 : 0;
    }
    constexpr int kWithFace = 7776 - 3125;  // 6^5 - 5^5
    CHECK(scoring == std::array{kWithFace, kWithFace, kWithFace, kWithFace, kWithFace, kWithFace, 7776, 150 + 6, 300,
                                960 + 240, 240, 6});
}

TEST_CASE("yacht gives the bonus from 63 in the upper rows alone")
{
    Card card{{2, 6, 9, 12, 15, 18, 30}};
    CHECK(card.GetTotal() == 62 + 30);
    card.points[Ones] = 3;
    CHECK(card.GetTotal() == 63 + 35 + 30);
}

TEST_CASE("yacht's rival holds and scores sensibly, and only in open rows")
{
    Card card;
    CHECK(ChooseHolds(card, {6, 6, 1, 6, 6}) == DiceSet("11011"));
    CHECK(ChooseHolds(card, {2, 3, 4, 5, 6}).all());
    CHECK(ChooseRow(card, {2, 3, 4, 5, 6}) == LargeStraight);
    card.points.fill(0);
    card.points[Ones].reset();
    CHECK(ChooseHolds(card, {1, 6, 6, 6, 6}) == DiceSet("00001"));
    CHECK(ChooseRow(card, {6, 6, 6, 6, 6}) == Ones);
}
