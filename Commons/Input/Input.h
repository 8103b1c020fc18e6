// The keyboard and mouse as one step sees them. The World owns it.
//
//     if (GetInput().WasPressed(Key::Space)) Jump();
//     const float turn = GetInput().GetAxis(Key::Left, Key::Right);
//
// Events collect between steps and show together at the next one, so exactly one step sees each press, however
// short it was and however many steps its frame runs. Tests feed events just as the window does:
//
//     world.GetInput().Press(Key::Space);
//     world.Step();
#pragma once

#include <koro/Input/InputFilter.h>
#include <koro/Input/Key.h>
#include <koro/Math/Vector2.h>

#include <array>
#include <string>
#include <vector>

namespace koro
{

class Input
{
public:
    /// True in the one step that sees the key go down.
    bool WasPressed(Key key) const { return mCurrent.buttons[IndexOf(key)].pressed; }
    /// True from the step that sees the press until the key is up.
    bool IsHeld(Key key) const { return mCurrent.buttons[IndexOf(key)].IsHeld(); }
    bool WasReleased(Key key) const { return mCurrent.buttons[IndexOf(key)].released; }
    /// -1, 0 or 1 from a pair of keys.
    float GetAxis(Key negative, Key positive) const { return float(IsHeld(positive)) - float(IsHeld(negative)); }

    bool WasPressed(MouseButton button) const { return mCurrent.buttons[IndexOf(button)].pressed; }
    bool IsHeld(MouseButton button) const { return mCurrent.buttons[IndexOf(button)].IsHeld(); }
    bool WasReleased(MouseButton button) const { return mCurrent.buttons[IndexOf(button)].released; }

    /// In logical pixels from the window's top left, +Y down.
    Vector2 GetMousePosition() const { return mCurrent.mousePosition; }
    /// How far the mouse moved since the last step.
    Vector2 GetMouseDelta() const { return mCurrent.mouseDelta; }
    /// Notches since the last step: +Y is away from the user, +X to the right.
    Vector2 GetWheel() const { return mCurrent.wheel; }
    /// The paths of files dropped on the window since the last step.
    const std::vector<std::string>& GetDroppedFiles() const { return mCurrent.droppedFiles; }

    /// Hides the pointer and keeps it in the window, so that GetMouseDelta never meets an edge.
    void SetRelativeMouse(bool relative) { mRelativeMouse = relative; }
    bool IsRelativeMouse() const { return mRelativeMouse; }

    // Events, from the window or from a test. The next step sees them.
    void Press(Key key);
    void Release(Key key);
    void Press(MouseButton button);
    void Release(MouseButton button);
    void MoveMouseTo(Vector2 position) { MoveMouse(position, position - mNext.mousePosition); }
    void MoveMouse(Vector2 position, Vector2 delta);
    void ScrollWheel(Vector2 notches);
    void DropFile(std::string path) { mNext.droppedFiles.push_back(std::move(path)); }
    /// For the text fields of panels.
    void TypeText(std::string_view utf8);

    /// nullptr for none.
    void SetFilter(InputFilter* filter) { mFilter = filter; }
    const InputFilter* GetFilter() const { return mFilter; }

    /// Shows the events collected so far. World::Step calls it.
    void BeginStep();

private:
    struct Button
    {
        void Set(bool isDown);
        bool IsHeld() const { return down || pressed; }

        bool down = false;
        bool pressed = false;
        bool released = false;
    };

    struct State
    {
        std::array<Button, 256 + 5> buttons{};  // the keys, then the mouse buttons
        Vector2 mousePosition;
        Vector2 mouseDelta;
        Vector2 wheel;
        std::vector<std::string> droppedFiles;
    };

    static std::size_t IndexOf(Key key) { return static_cast<std::size_t>(key); }
    static std::size_t IndexOf(MouseButton button) { return 256 + static_cast<std::size_t>(button); }

    State mCurrent;
    State mNext;
    InputFilter* mFilter = nullptr;
    bool mRelativeMouse = false;
};

}  // namespace koro
