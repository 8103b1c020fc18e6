// One visit to the keep. It owns the menus and the HUD. To start again, it fades to a scene with a new Session.
#pragma once

#include "Props.h"

namespace dungeon
{

enum class Phase
{
    Title,
    Playing,
    Won,
    Lost
};

/// A win, as it is saved.
struct Result
{
    void ListFields(FieldList& fields)
    {
        fields.Add("seconds", seconds);
        fields.Add("health", health);
    }

    float seconds = 0, health = 0;
};

class Session : public Actor
{
public:
    Session(ActorInit& init, Phase phase);

    void UpdateActor(float deltaTime) override;
    Phase GetPhase() const { return mPhase; }

private:
    void SpawnLevel();
    void LoadAhead();
    void TogglePause();
    void Finish(Phase phase);
    void ShowMenu(const char* heading, const char* play);

    Phase mPhase;
    float mSeconds = 0;
    Handle<Hero> mHero;
    Handle<UiMenu> mMenu;
    Handle<UiBar> mHealth;
    Handle<UiLabel> mHint;
};

}  // namespace dungeon
