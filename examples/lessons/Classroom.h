// The window: the list of lessons and the sliders on the left, the learner's picture beside the right one, and the
// verdict below. main owns it, and calls Show for every frame.
#pragma once

#include "course/Course.h"

#include <koro/Actors/World.h>
#include <koro/Components/SpriteComponent.h>

namespace lessons
{

class Classroom
{
public:
    Classroom(const Answers& answers, std::size_t lesson);

    void Show(World& world);

private:
    struct Pane
    {
        Stage stage;
        Handle<SpriteComponent> sprite;
    };

    void ShowList();
    void ShowSliders();
    void ShowPane(World& world, Pane& pane, const char* name, const Answers& answers, Vector2 corner);
    void ShowVerdict();
    void TakeDrag(Vector2 corner);

    Answers mAnswers;
    std::size_t mLesson;
    std::vector<Report> mVerdicts;
    std::vector<Sliders> mSliders;
    Pane mYours;
    Pane mRight;
    Vector2 mSwing;
    Vector2 mPaneSize;
    float mPixelScale = 0;
    /// The pictures are painted on the CPU, so only when something has changed.
    bool mHasChanged = true;
    bool mIsPainting = false;
};

}  // namespace lessons
