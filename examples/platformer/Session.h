// One visit to the level, from the title or the start to a win or a loss. It owns the menus and the score. To start
// again, it replaces the scene with a new Session.
#pragma once

#include "Hud.h"

namespace platformer
{

inline constexpr const char* kOwnCharacter = "platformer/hero.fbx";

enum class Phase
{
    Title,
    Playing,
    Won,
    Lost
};

class Session : public Actor
{
public:
    /// `phase` is Title or Playing.
    Session(ActorInit& init, std::string character, Phase phase);

    void UpdateActor(float deltaTime) override;
    Phase GetPhase() const { return mPhase; }
    int GetScore() const;

private:
    void ShowTitle();
    void TogglePause();
    void Finish(Phase phase);
    void PoseHero();
    void AddSceneButton(const char* text, Phase phase);

    std::string mCharacter;
    Phase mPhase;
    float mSeconds = 0;
    Handle<Hero> mHero;
    Handle<Hud> mHud;
    Handle<UiMenu> mMenu;
};

}  // namespace platformer
