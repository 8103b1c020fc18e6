// Turns SDL's events into calls on Input and Screen.
#include <koro/Platform/Window.h>

#include <SDL.h>

namespace koro
{
namespace
{

static_assert(int{SDL_SCANCODE_A} == int(Key::A) && int{SDL_SCANCODE_UP} == int(Key::Up) &&
              int{SDL_SCANCODE_KP_PERIOD} == int(Key::KeypadPeriod) && int{SDL_SCANCODE_RGUI} == int(Key::RightSuper));

template <class Button>
void PassButton(Input& input, Button button, Uint8 state)
{
    if (state == SDL_PRESSED)
        input.Press(button);
    else
        input.Release(button);
}

Vector2 ToVector(int x, int y)
{
    return {static_cast<float>(x), static_cast<float>(y)};
}

void PassInput(const SDL_Event& event, Input& input)
{
    switch (event.type)
    {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.keysym.scancode < 256)
            PassButton(input, static_cast<Key>(event.key.keysym.scancode), event.key.state);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input.MoveMouse(ToVector(event.button.x, event.button.y), {});
        if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2)
            PassButton(input, static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT), event.button.state);
        break;
    case SDL_MOUSEMOTION:
        input.MoveMouse(ToVector(event.motion.x, event.motion.y), ToVector(event.motion.xrel, event.motion.yrel));
        break;
    case SDL_MOUSEWHEEL: input.ScrollWheel({event.wheel.preciseX, event.wheel.preciseY}); break;
    case SDL_TEXTINPUT: input.TypeText(event.text.text); break;
    case SDL_DROPFILE: input.DropFile(event.drop.file); [[fallthrough]];
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    default: break;
    }
}

}  // namespace

bool Window::PollEvents(Input& input, Screen& screen)
{
    if (mOptions.headless) return true;
    bool isOpen = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
    {
        if (event.type == SDL_QUIT)
            isOpen = false;
        else if (event.type == SDL_WINDOWEVENT)
            ReportSize(screen);
        else
            PassInput(event, input);
    }
    return isOpen;
}

}  // namespace koro
