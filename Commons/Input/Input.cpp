#include <koro/Input/Input.h>

namespace koro
{

void Input::Button::Set(bool isDown)
{
    if (isDown == down) return;  // a key repeating
    down = isDown;
    (isDown ? pressed : released) = true;
}

void Input::MoveMouse(Vector2 position, Vector2 delta)
{
    mNext.mousePosition = position;
    mNext.mouseDelta += delta;
}

void Input::BeginStep()
{
    mCurrent = mNext;
    for (Button& button : mNext.buttons) button.pressed = button.released = false;
    mNext.mouseDelta = mNext.wheel = {};
    mNext.droppedFiles.clear();
}

}  // namespace koro
