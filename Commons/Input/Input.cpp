#include <koro/Input/Input.h>

namespace koro
{

void Input::Button::Set(bool isDown)
{
    if (isDown == down) return;  // a key repeating
    down = isDown;
    (isDown ? pressed : released) = true;
}

void Input::Press(Key key)
{
    if (!mFilter || !mFilter->OnKey(key, true)) mNext.buttons[IndexOf(key)].Set(true);
}

void Input::Release(Key key)
{
    if (mFilter) mFilter->OnKey(key, false);
    mNext.buttons[IndexOf(key)].Set(false);
}

void Input::Press(MouseButton button)
{
    if (!mFilter || !mFilter->OnButton(button, true)) mNext.buttons[IndexOf(button)].Set(true);
}

void Input::Release(MouseButton button)
{
    if (mFilter) mFilter->OnButton(button, false);
    mNext.buttons[IndexOf(button)].Set(false);
}

void Input::MoveMouse(Vector2 position, Vector2 delta)
{
    if (mFilter && mFilter->OnMouseMove(position)) return;
    mNext.mousePosition = position;
    mNext.mouseDelta += delta;
}

void Input::ScrollWheel(Vector2 notches)
{
    if (!mFilter || !mFilter->OnWheel(notches)) mNext.wheel += notches;
}

void Input::TypeText(std::string_view utf8)
{
    if (mFilter) mFilter->OnText(utf8);
}

void Input::BeginStep()
{
    mCurrent = mNext;
    for (Button& button : mNext.buttons) button.pressed = button.released = false;
    mNext.mouseDelta = mNext.wheel = {};
    mNext.droppedFiles.clear();
}

}  // namespace koro
