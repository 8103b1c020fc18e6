// The bar under the tray, with a button for each die and one to roll, and the line that says what to do. As these and
// the sheet's rows are buttons, Koro's UI moves the focus among them by key or gamepad. Shortcuts are read here too.
#pragma once

#include "Match.h"

namespace yacht
{

class Controls : public UiPanel
{
public:
    Controls(ActorInit& init, Handle<Match> match);
    void UpdateActor(float deltaTime) override;

private:
    void Show();

    Handle<Match> mMatch;
    std::array<Handle<UiButton>, kDiceCount> mDice;
    Handle<UiButton> mRoll;
    Handle<UiLabel> mHelp;
    Handle<UiLabel> mRound;
    Handle<UiLabel> mAdvice;
    bool mWasWaiting = true;
};

}  // namespace yacht
