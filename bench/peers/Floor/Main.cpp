// The practical limit: raw OpenGL 3.3 tuned for exactly these scenes, with flat arrays and no engine. Transforms
// are still updated on the CPU every frame, and there are no levels of detail or occlusion culling.
// The parts are headers so that the whole program is optimised as one unit.
#include "Gl.h"
#include "MeshRenderer.h"
#include "Scenes/Harness.h"
#include "SpriteRenderer.h"
#include "Tuning.h"

using namespace bench;

namespace
{

template <class Renderer>
int Run(const Harness& harness, int depthBits)
{
    SDL_Window* window = OpenWindow("floor", depthBits);
    Renderer renderer(harness.GetScene(), ChooseTuning(harness.GetScene().kind));
    const auto draw = [&](int frame) {
        SDL_PumpEvents();
        renderer.DrawFrame(frame);
    };
    return harness.Run(draw, [&] { SDL_GL_SwapWindow(window); });
}

}  // namespace

int main(int argc, char** argv)
{
    const Harness harness(argc, argv);
    return harness.GetScene().kind == Kind::Sprites ? Run<SpriteRenderer>(harness, 0) : Run<MeshRenderer>(harness, 24);
}
