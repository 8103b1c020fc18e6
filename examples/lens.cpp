// A small scene with the inspector already open. Click a vertex, then drag the slider at the bottom to carry the scene
// through every space. W A S D and the arrow keys move the game's camera.
//
//     lens --pictures docs/images    works the inspector from code, and writes the pictures of docs/inspector.md
#include <koro/Koro.h>

using namespace koro;

namespace
{

Handle<Actor> SpawnShape(World& world, const char* name, const MeshRef& mesh, unsigned rgb, Vector3 position)
{
    const Handle<Actor> actor = world.Spawn<Actor>();
    actor->SetName(name);
    actor->SetPosition(position);
    actor->AddComponent<MeshComponent>(mesh, Material{.color = Color::FromHex(rgb), .specular = 0});
    return actor;
}

void SetUp(World& world)
{
    world.SetClearColor(Color::FromHex(0x7FB2DD));
    world.SetAmbientLight(Color::White(), 0.35f);
    world.Spawn<DirectionalLight>(Vector3{-0.35f, -0.9f, 0.7f});
    const Handle<Camera> camera = world.Spawn<Camera>(Vector3{0.6f, 1.7f, -3.6f});
    camera->SetPerspective(Degrees(40));
    camera->LookAt({0, 0.75f, 0});
    camera->AddComponent<FlyComponent>();

    const Handle<Actor> mascot = world.Spawn<Actor>();
    mascot->SetName("Mascot");
    mascot->SetPosition({-0.75f, 0, 0});
    mascot->LookAt({1.5f, 0, -3});
    mascot->AddComponent<MeshComponent>(world.GetAssets().LoadModel("mascot.glb"));
    mascot->AddComponent<AnimatorComponent>("Wave")->SetTime(0.5f);

    const Handle<Saikoro> die = world.Spawn<Saikoro>(Shading::Lambert);
    die->SetTransform({{0.8f, 0.3f, 0.2f}, Quaternion(Vector3::UnitY(), Degrees(25)), {0.6f, 0.6f, 0.6f}});

    // Equal posts in straight rows, so that the divide can be seen to shrink the far ones.
    const Handle<Actor> floor =
        SpawnShape(world, "Floor", Primitives::CreatePlane(4.6f, 6.6f), 0x3F8F7B, {0, 0, -0.7f});
    for (int row = 0; row < 5; ++row)
        for (const float x : {-1.9f, 1.9f})
            SpawnShape(world, "Post", Primitives::CreateCube(), 0xF2994A, {x, 0.45f, 2.8f - 1.4f * float(row)})
                ->SetScale({0.3f, 0.9f, 0.3f});
    for (const Handle<Actor>& post : world.FindAllByName("Post")) post->SetParent(floor);
}

/// A frozen game with the vertex nearest a point of the world traced, as a click would do it.
std::unique_ptr<Game> OpenAt(int width, int height, Vector3 point)
{
    auto game = std::make_unique<Game>(
        GameConfig{.width = width, .height = height, .headless = true, .inspector = {.isOpen = true}});
    World& world = game->GetWorld();
    SetUp(world);
    world.Step();
    const PickHit hit = world.Pick(world.GetView().WorldToScreen(point).pixel).value();
    Inspector& inspector = game->GetInspector();
    inspector.isFrozen = true;
    inspector.selected = hit.actor;
    inspector.traced = {hit.mesh, hit.part, hit.vertex};
    return game;
}

/// Panels take two frames to find their size, and the frame graph many more to fill.
Image TakePicture(Game& game, int frames)
{
    for (int frame = 0; frame < frames; ++frame) game.RunFrame(1.0 / 60);
    return game.Screenshot();
}

/// Fewer shades at the edges of lines make a much smaller GIF.
Image Posterize(Image picture)
{
    for (Color32& pixel : picture.GetPixels())
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) *channel = (*channel & 0xF8) | 4;
    return picture;
}

void SaveMorph(const std::string& path)
{
    const std::unique_ptr<Game> game = OpenAt(720, 450, {0.9f, 0.55f, -0.1f});
    Inspector& inspector = game->GetInspector();
    inspector.isOutside = true;
    inspector.showsPanels = false;
    inspector.morph = Inspector::kWorld - 1;

    GifWriter gif(path, 720, 450);
    gif.AddFrame(Posterize(TakePicture(*game, 2)), 1.4);
    float stop = inspector.morph;
    for (const int frames : {9, 6, 8, 15, 12})
    {
        for (int frame = 1; frame <= frames; ++frame)
        {
            inspector.morph = stop + SmoothStep(-0.1f, 1, float(frame) / float(frames));
            gif.AddFrame(Posterize(game->Screenshot()), frame < frames                        ? 0.07
                                                        : inspector.morph < Inspector::kPixel ? 1.2
                                                                                              : 2.4);
        }
        ++stop;
    }
    gif.Finish();
}

void SavePictures(const std::string& folder)
{
    SaveMorph(folder + "/morph.gif");
    const std::unique_ptr<Game> game = OpenAt(1280, 720, {-0.75f, 1.1f, 0});
    TakePicture(*game, 130).Save(folder + "/inspector.png");
    game->GetInspector().isOutside = true;
    TakePicture(*game, 40).Save(folder + "/inspector-outside.png");
    game->GetInspector().morph = Inspector::kNdc;
    TakePicture(*game, 40).Save(folder + "/inspector-ndc.png");
}

}  // namespace

int main(int argc, char** argv)
{
    std::string folder;
    GameConfig config{.title = "Lens",
                      .options = {{"--pictures", "Write a GIF of the morph and three stills to this folder", &folder}},
                      .inspector = {.isOpen = true}};
    config.onFlags = [&](const RunFlags&) {
        if (!folder.empty()) SavePictures(folder);
        return folder.empty();
    };
    return Game::Run(argc, argv, config, SetUp);
}
