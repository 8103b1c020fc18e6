// The five dice. It picks them up and throws them, throws cocked ones again, and moves held ones to the rack.
#pragma once

#include "Strategy.h"
#include "Table.h"

namespace yacht
{

class Hand : public Actor
{
public:
    /// `onResult` is called when all five lie flat after a Roll.
    Hand(ActorInit& init, std::function<void()> onResult);

    /// Throws those that are not held.
    void Roll() { Throw(~mHolds); }
    void SetHolds(DiceSet holds);
    DiceSet GetHolds() const { return mHolds; }
    /// As of the latest result.
    const Faces& GetFaces() const { return mFaces; }
    /// The die at that pixel.
    std::optional<std::size_t> Pick(Vector2 pixel) const;
    void SetTint(Color tint);

private:
    void Throw(DiceSet dice);
    void Settle();

    std::function<void()> mOnResult;
    Handle<SaikoroGroup> mGroup = GetWorld().Spawn<SaikoroGroup>();
    std::array<Handle<Saikoro>, kDiceCount> mDice;
    std::array<Transform, kDiceCount> mLandings;
    Faces mFaces;
    DiceSet mHolds;
};

/// Pops a text from the string table up over the tray for a moment.
void CallOut(World& world, std::string_view key);

}  // namespace yacht
