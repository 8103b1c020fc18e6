#include "Support/Pixels.h"

#include <algorithm>

namespace koro
{
namespace
{

/// The graphics driver is unloaded with the last Game, and loading it costs more than most tests do.
void KeepDriverLoaded()
{
    static Game* const keeper = new Game({.width = 1, .height = 1, .headless = true, .samples = 1});
    keeper->Draw();
}

bool IsWithin(Color32 a, Color32 b, int tolerance)
{
    return std::abs(a.r - b.r) <= tolerance && std::abs(a.g - b.g) <= tolerance && std::abs(a.b - b.b) <= tolerance &&
           std::abs(a.a - b.a) <= tolerance;
}

}  // namespace

GameConfig SmallGame(int width, int height)
{
    const bool gles = GENERATE(false, true);
    KeepDriverLoaded();
    return {.width = width, .height = height, .headless = true, .samples = 1, .gles = gles};
}

Handle<Camera> SpawnPixelCamera(World& world)
{
    world.SetClearColor(Color::Black());
    const Handle<Camera> camera = world.Spawn<Camera>(Vector3{0, 0, -100});
    camera->SetOrthographic(world.GetScreen().GetSize().y);
    return camera;
}

Handle<MeshComponent> SpawnMesh(World& world, const MeshRef& mesh, const Material& material, Vector3 position)
{
    const Handle<Actor> actor = world.Spawn<Actor>();
    actor->SetPosition(position);
    return actor->AddComponent<MeshComponent>(mesh, material);
}

int CountPixels(const Image& picture, Color32 color, int tolerance)
{
    int count = 0;
    for (const Color32 pixel : picture.GetPixels()) count += IsWithin(pixel, color, tolerance);
    return count;
}

int CountCovered(const Image& picture, Color32 background)
{
    return picture.GetWidth() * picture.GetHeight() - CountPixels(picture, background);
}

Rect FindCovered(const Image& picture, Color32 background)
{
    int left = picture.GetWidth(), top = picture.GetHeight(), right = 0, bottom = 0;
    for (int y = 0; y < picture.GetHeight(); ++y)
        for (int x = 0; x < picture.GetWidth(); ++x)
        {
            if (IsWithin(picture.GetPixel(x, y), background, 1)) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    return right == 0 ? Rect{} : Rect{float(left), float(top), float(right - left), float(bottom - top)};
}

int CountDifferences(const Image& a, const Image& b, int tolerance)
{
    REQUIRE(a.GetWidth() == b.GetWidth());
    REQUIRE(a.GetHeight() == b.GetHeight());
    const Color32* other = b.GetPixels().data();
    int count = 0;
    for (const Color32 pixel : a.GetPixels()) count += !IsWithin(pixel, *other++, tolerance);
    return count;
}

}  // namespace koro
