#include "Avatar.h"

namespace platformer
{

Avatar::Avatar(ActorInit& init, std::string_view file) : Actor(init)
{
    const ModelRef model = GetAssets().LoadModel(file);
    mIdle = FindClip(*model, {"idle", "stand", "breathe"});
    mRun = FindClip(*model, {"run", "sprint", "jog", "walk"});
    mJump = FindClip(*model, {"jump idle", "jump loop", "jump", "fall", "hop"});
    mCheer = FindClip(*model, {"cheer", "victory", "dance", "wave"});
    // A lone clip often has a name such as "Take 001".
    if (model->clips.size() == 1 && !mIdle && !mJump && !mCheer) mRun = model->clips[0];
    mStill = mRun ? mRun : mIdle;

    mBody->AddComponent<MeshComponent>(model);
    mAnimator->SetRootMotion(RootMotion::Strip);
    // With no idle, the run's first frame stands in: the pose that was saved is likely to be a T.
    const ClipRef standing = mIdle ? mIdle : mRun;
    if (standing) mAnimator->Play(standing);
    const Pose pose = standing ? Pose(*model, *standing, 0) : Pose(*model);
    mBody->SetParent(this);
    mBody->SetTransform(FitToHeight(*model, pose, kHeroHeight));
    HoldPinwheel(*model, pose);
    Show(Motion::Idle);
}

void Avatar::HoldPinwheel(const Model& model, const Pose& pose)
{
    for (const GripSide side : {GripSide::Left, GripSide::Right})
        if (const std::optional<ModelGrip> grip = FindGrip(model, pose, side); grip && grip->isSocket)
            for (const std::string& weapon : FindPartsOn(model, grip->joint))
                mBody->GetComponent<MeshComponent>()->SetPartVisible(weapon, false);

    const Handle<Actor> pinwheel = GetWorld().Spawn<Actor>();
    pinwheel->SetName("pinwheel");
    pinwheel->AddComponent<MeshComponent>(GetAssets().LoadModel("platformer/stick.glb"));
    mWheel->AddComponent<MeshComponent>(GetAssets().LoadModel("platformer/pinwheel.glb"));
    mWheel->SetParent(pinwheel);
    mWheel->SetPosition({0, 0.6f, 0.05f});

    // It is placed in the world and then handed over, so the joint's own axes and scale do not matter. With no hand to
    // hold it, it floats alongside.
    const std::optional<ModelGrip> grip = FindGrip(model, pose);
    pinwheel->SetPosition(grip ? mBody->GetTransform().TransformPoint(grip->position) : Vector3{0.7f, 1, 0});
    pinwheel->SetRotation(Quaternion::FromEuler({}, Degrees(22), Degrees(-24)));
    pinwheel->SetParent(grip ? mAnimator->GetJoint(grip->joint) : Handle<Actor>(this), Keep::World);
}

void Avatar::Show(Motion motion, float pace)
{
    constexpr float kFade = 0.15f;
    const bool isAirborne = motion == Motion::Jump || motion == Motion::Glide;
    ClipRef clip = mIdle;
    if (motion == Motion::Run) clip = mRun;
    if (motion == Motion::Cheer && mCheer) clip = mCheer;
    if (isAirborne) clip = mJump;
    mMotion = motion;

    mAnimator->SetSpeed(motion == Motion::Run ? 0.4f + 0.8f * pace : 1);
    if (!clip)
        HoldStill(kFade);
    else if (!isAirborne)
        mAnimator->Play(clip, kFade);
    else if (mAnimator->GetClip() != clip)
        mAnimator->PlayOnce(clip, kFade);
}

/// For what the model has no clip for.
void Avatar::HoldStill(float fade)
{
    mAnimator->SetSpeed(0);
    if (mStill && (mAnimator->GetClip() != mStill || mAnimator->GetTime() > 0)) mAnimator->PlayOnce(mStill, fade);
    if (!mStill && mAnimator->GetClip()) mAnimator->Stop(fade);
}

void Avatar::Stretch(float amount)
{
    SetScale({1 / amount, amount, 1 / amount});
    TweenScale(1, 0.25f, {.ease = Ease::OutQuad});
}

void Avatar::UpdateActor(float deltaTime)
{
    const float turns = mMotion == Motion::Idle ? 0.4f : mMotion == Motion::Glide ? 4 : 1.8f;
    mWheel->Rotate(Vector3::UnitZ(), Degrees(360) * turns * deltaTime);
    if (mRun) return;
    const float waddle = mMotion == Motion::Run ? Sin(Radians(16 * GetWorld().GetTime())) : 0;
    SetRotation(Quaternion(Vector3::UnitZ(), Degrees(10) * waddle));
    SetPosition({0, 0.15f * std::abs(waddle), 0});
}

}  // namespace platformer
