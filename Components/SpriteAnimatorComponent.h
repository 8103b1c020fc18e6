// Steps its actor's sprite or billboard through the frames of a sheet. The actor owns it.
//
//     AddComponent<SpriteComponent>(GetAssets().LoadTexture("knight.png"));
//     mAnimator = AddComponent<SpriteAnimatorComponent>(
//         SpriteSheet{.frameSize = {32, 32}, .clips = {{"Idle", 0, 4}, {"Run", 4, 6, 12}, {"Die", 10, 5}}});
//
//     mAnimator->Play(isMoving ? "Run" : "Idle");  // fine to call every step
//     mAnimator->PlayOnce("Die", [this] { Destroy(); });
#pragma once

#include <koro/Components/PictureComponent.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace koro
{

/// A run of frames. They are numbered from 0, along each row of the sheet from its top left.
struct SpriteClip
{
    std::string name;
    int firstFrame = 0;
    int frameCount = 1;
    float framesPerSecond = 10;
};

/// A grid of frames, in texels.
struct SpriteSheet
{
    Vector2 frameSize;
    /// With none, there is one named "All" of every frame.
    std::vector<SpriteClip> clips{};
    /// Between frames, and between them and the texture's left and top.
    Vector2 spacing{};
    Vector2 margin{};
};

class SpriteAnimatorComponent : public Component
{
public:
    /// Starts looping the first clip, on `picture` or else the actor's oldest sprite or billboard. Throws if there is
    /// none, or if a clip has frames that its texture has not.
    SpriteAnimatorComponent(ComponentInit& init, SpriteSheet sheet, Handle<PictureComponent> picture = {});

    // Playing. An unknown name throws, listing the ones there are.

    /// Loops a clip. If it is looping already, nothing changes.
    void Play(std::string_view clipName);
    /// Plays a clip from its start and holds its last frame. `onEnd` is called once that frame has had its time, unless
    /// another clip or Stop came first.
    void PlayOnce(std::string_view clipName, std::function<void()> onEnd = {});
    /// Holds the frame that shows.
    void Stop();

    /// False after Stop, and once a PlayOnce has reached its end.
    bool IsPlaying() const { return mIsPlaying; }
    bool IsPlaying(std::string_view clipName) const { return FindClip(clipName) == mClip && mIsPlaying; }
    /// Of the latest clip played.
    const std::string& GetClipName() const { return mSheet.clips[mClip].name; }

    /// Counted from the clip's first. Past its last, a looping clip wraps and any other holds.
    void SetFrame(int frame);
    int GetFrame() const;
    /// 2 is twice as fast, and 0 holds still.
    void SetSpeed(float speed);
    float GetSpeed() const { return mSpeed; }

    void Update(float deltaTime) override;

private:
    std::size_t FindClip(std::string_view name) const;
    void CheckSheet() const;
    /// Columns and rows.
    std::array<int, 2> MeasureGrid() const;
    void Start(std::size_t clip, bool loops, std::function<void()> onEnd);
    void ShowFrame();
    [[noreturn]] void Refuse(const std::string& what) const;

    SpriteSheet mSheet;
    Handle<PictureComponent> mPicture;
    std::function<void()> mOnEnd;
    std::size_t mClip = 0;
    double mFramesPlayed = 0;
    std::uint64_t mStartStep = 0;
    float mSpeed = 1;
    bool mIsPlaying = true;
    bool mLoops = true;
};

}  // namespace koro
