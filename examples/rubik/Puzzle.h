// The cube in a window: an actor with a child for each cubie, played from the keyboard.
#pragma once

#include "Cube.h"

#include <koro/Actors/Actor.h>

#include <deque>
#include <span>

namespace rubik
{

class Puzzle : public koro::Actor
{
public:
    /// It starts by making `moves`.
    Puzzle(koro::ActorInit& init, const Cube& cube, const Palette& palette, std::span<const Move> moves);

    void UpdateActor(float deltaTime) override;

    const Cube& GetCube() const { return mCube; }
    bool IsTurning() const { return !mMoves.empty(); }

private:
    void ReadKeys();
    void Scramble();
    void Advance(float deltaTime);
    void PlaceCubies();
    void ShowState();

    Cube mCube;
    /// In the order of the cube's cubies.
    std::vector<koro::Handle<koro::Actor>> mCubies;
    /// The first is under way.
    std::deque<Move> mMoves;
    float mProgress = 0;
    /// The digit that was typed for the next turn.
    std::string mLayer;
};

}  // namespace rubik
