// How the hero looks: any model file, made to fit, with a pinwheel in its hand. It plays no part in the rules.
#pragma once

#include <koro/Koro.h>

namespace platformer
{

using namespace koro;

inline constexpr float kHeroHeight = 1.5f;

enum class Motion
{
    Idle,
    Run,
    Jump,
    Glide,
    Cheer
};

class Avatar : public Actor
{
public:
    Avatar(ActorInit& init, std::string_view file);

    void UpdateActor(float deltaTime) override;
    /// Cross-fades to it. `pace` is the share of full speed, for a run.
    void Show(Motion motion, float pace = 1);
    /// Above 1 it is tall and thin for a moment, and below 1 short and wide.
    void Stretch(float amount);

private:
    void HoldPinwheel(const Model& model, const Pose& pose);
    void HoldStill(float fade);

    Handle<Actor> mBody = GetWorld().Spawn<Actor>();
    Handle<Actor> mWheel = GetWorld().Spawn<Actor>();
    Handle<AnimatorComponent> mAnimator = mBody->AddComponent<AnimatorComponent>();
    ClipRef mIdle, mRun, mJump, mCheer;  // any may be null
    ClipRef mStill;                      // its first frame stands in for those
    Motion mMotion = Motion::Idle;
};

}  // namespace platformer
