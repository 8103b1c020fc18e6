// The last enemy. It fills the arena with braids of bullets, and the ship lives in the lanes between them.
#pragma once

#include "Enemies.h"

namespace shooter
{

class Boss : public Enemy
{
public:
    explicit Boss(ActorInit& init);

private:
    void Fight(float deltaTime) override;
    void FireBraids();
    /// What comes down the lanes: it grows as the boss weakens.
    void FireExtras();
};

}  // namespace shooter
