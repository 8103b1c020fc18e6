// One game: whose turn it is, what may be done next, and both cards. The rival plays its turns by itself.
#pragma once

#include "Hand.h"

namespace yacht
{

enum Side : unsigned
{
    You,
    Rival
};

class Match : public Actor
{
public:
    /// The rival takes at most `rivalRolls` rolls in a turn.
    Match(ActorInit& init, int rivalRolls);

    // Your moves. One that is not allowed just now does nothing.
    void Roll();
    void ToggleHold(std::size_t die);
    void Write(Row row);

    bool CanRoll() const { return mSide == You && !mIsBusy && mRollsLeft > 0 && !mHand->GetHolds().all(); }
    bool CanHold() const { return CanWrite() && mRollsLeft > 0; }
    bool CanWrite() const { return mSide == You && HasResult(); }
    /// Whether the dice lie ready to be scored, by either side.
    bool HasResult() const { return !mIsBusy && mRollsLeft < kRollsInTurn; }
    bool IsOver() const { return mRound > int(kRows.size()); }

    Side GetSide() const { return mSide; }
    int GetRound() const { return mRound; }
    int GetRollsLeft() const { return mRollsLeft; }
    const Hand& GetHand() const { return *mHand; }
    const Card& GetCard(Side side) const { return mCards[side]; }
    std::optional<Row> GetLatestRow(Side side) const { return mLatestRows[side]; }
    /// The key of its name.
    std::string GetRivalKey() const { return GetRivalKey(mRivalRolls); }
    static std::string GetRivalKey(int rolls) { return "rival " + std::to_string(rolls); }

    /// Calls `watcher` now, and after every change.
    void Watch(const std::function<void()>& watcher);

private:
    void Throw();
    void Land();
    void Hold(DiceSet holds);
    void PlayRival();
    void EndTurn(Row row);
    void BeginTurn();
    void Tell() const;

    Handle<Hand> mHand = GetWorld().Spawn<Hand>([this] { Land(); });
    std::array<Card, 2> mCards;
    std::array<std::optional<Row>, 2> mLatestRows;
    std::vector<std::function<void()>> mWatchers;
    Side mSide = You;
    int mRound = 1;
    int mRollsLeft = kRollsInTurn;
    int mRivalRolls;
    bool mIsBusy = false;  // while the dice move, and between turns
};

/// Confetti over the tray.
void Celebrate(World& world, int count);

}  // namespace yacht
