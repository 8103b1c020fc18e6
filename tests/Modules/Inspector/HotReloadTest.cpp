#include <koro/Commons/Core/Detail/File.h>
#include <koro/Components/SpriteComponent.h>
#include <koro/Modules/Animation/AnimatorComponent.h>
#include <koro/Modules/Ui/UiLabel.h>

#include "Support/Catch.h"
#include "Support/ModelFiles.h"
#include "Support/Pixels.h"

#include <imgui.h>

#include <filesystem>
#include <fstream>

using namespace koro;

namespace
{

/// A game whose assets were copied from a source folder, as a build does.
struct ReloadingGame : ModelFolder
{
    explicit ReloadingGame(GameConfig config = {.width = 64, .height = 64, .headless = true, .samples = 1})
    {
        Write("bin/Assets.sources", "\n" + *this / "元 art" + "\n");
        std::filesystem::create_directories(ToPath(*this / "bin/Assets"));
        config.assetFolder = *this / "bin/Assets";
        config.hotReload = true;
        game.emplace(config);
        SpawnPixelCamera(GetWorld());
    }

    World& GetWorld() { return game->GetWorld(); }
    std::string MakePng(Color32 color) const { return WritePng("scratch.png", {color}); }

    void Build(const std::string& name, std::string_view contents) const
    {
        Write("元 art/" + name, contents);
        Write("bin/Assets/" + name, contents);
    }

    /// Then plays for half a second, at 10 frames a second.
    Image Save(const std::string& name, std::string_view contents, const std::string& folder = "元 art/")
    {
        // A disk's clock is coarser than this test is quick.
        const std::filesystem::path file = ToPath(Write(folder + name, contents));
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(++saves));
        for (int frame = 0; frame < 5; ++frame) game->RunFrame(0.1);
        return game->Screenshot();
    }

    std::optional<Game> game;
    int saves = 0;
};

struct WordRecord
{
    explicit WordRecord(const std::string& file) : text(ReadTextFile(file)) {}
    std::string text;
};

std::string MakeSquareObj(int side)
{
    const std::string s = std::to_string(side);
    return "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 0 " + s + " 0\nv " + s + " " + s + " 0\nv " + s +
           " 0 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n";
}

/// The error panel lies along the bottom edge.
bool ShowsReloadError(const Image& picture)
{
    return picture.GetPixel(picture.GetWidth() / 2, picture.GetHeight() - 3).r > 0;
}

}  // namespace

TEST_CASE("The error bar has the glyphs of a Japanese file name")
{
    bool hasGlyph = false;
    GameConfig config{.width = 64, .height = 64, .headless = true, .samples = 1};
#if IMGUI_VERSION_NUM >= 19200
    config.onGui = [&](World&) { hasGlyph = ImGui::GetFont()->IsGlyphInFont(u'絵'); };
#else
    config.onGui = [&](World&) { hasGlyph = ImGui::GetFont()->FindGlyphNoFallback(u'絵') != nullptr; };
#endif
    ReloadingGame dev(config);
    dev.Build("絵.png", dev.MakePng(Color::Red()));
    const TextureRef texture = dev.GetWorld().GetAssets().LoadTexture("絵.png");
    dev.Save("絵.png", "junk");
    dev.game->Draw();
    CHECK(hasGlyph);
}

TEST_CASE("A saved texture shows within half a second, and a half-written one keeps the last good version")
{
    ReloadingGame dev;
    const std::string name = "絵/a b.PNG", green = dev.MakePng(Color::Green());
    dev.Build(name, dev.MakePng(Color::Red()));
    dev.GetWorld()
        .Spawn<Actor>()
        ->AddComponent<SpriteComponent>(dev.GetWorld().GetAssets().LoadTexture(name))
        ->SetSize({20, 20});

    // This one is saved before the watcher has first looked.
    CHECK(Near(dev.Save(name, dev.MakePng(Color::Blue())).GetPixel(32, 25), Color::Blue(), 1));
    for (const std::string& broken : {green.substr(0, green.size() / 2), std::string()})
    {
        const Image picture = dev.Save(name, broken);
        CHECK(Near(picture.GetPixel(32, 25), Color::Blue(), 1));
        CHECK(ShowsReloadError(picture));
    }
    CHECK(dev.log.Count("last good version") == 2);

    const Image mended = dev.Save(name, green);
    CHECK(CountPixels(mended, Color::Green()) == 400);
    CHECK(!ShowsReloadError(mended));
    CHECK(CountPixels(dev.Save(name, dev.MakePng(Color::Red()), "bin/Assets/"), Color::Red()) == 400);
}

TEST_CASE("A UI image takes the size of its saved texture")
{
    ReloadingGame dev;
    dev.Build("a.png", dev.MakePng(Color::Red()));
    const Handle<UiImage> image = dev.GetWorld().Spawn<UiImage>(dev.GetWorld().GetAssets().LoadTexture("a.png"));
    CHECK(image->GetRect().width == 1);
    dev.Save("a.png", dev.WritePng("scratch.png", {Color::Red(), Color::Blue()}));
    CHECK(image->GetRect().width == 2);
}

TEST_CASE("A saved model, material library or model texture reaches actors old and new")
{
    ReloadingGame dev;
    dev.Build("a.obj", MakeSquareObj(10));
    dev.Build("a.mtl", "newmtl paint\nKd 1 0 0\n");
    dev.Build("a.png", dev.MakePng(Color::Green()));
    const ModelRef held = dev.GetWorld().GetAssets().LoadModel("a.obj");
    const Handle<MeshComponent> mesh = dev.GetWorld().Spawn<Actor>()->AddComponent<MeshComponent>(held);
    mesh->SetShading(Shading::Unlit);
    const Handle<MeshComponent> repainted = dev.GetWorld().Spawn<Actor>()->AddComponent<MeshComponent>(held);
    repainted->SetMaterial({.color = Color::Cyan()});
    repainted->SetVisible(false);

    CHECK(CountPixels(dev.Save("a.obj", MakeSquareObj(20)), Color::Red()) == 400);
    CHECK(CountPixels(dev.Save("a.mtl", "newmtl paint\nKd 1 1 1\nmap_Kd a.png\n"), Color::Green()) == 400);
    CHECK(CountPixels(dev.Save("a.png", dev.MakePng(Color::Blue())), Color::Blue()) == 400);
    CHECK(ShowsReloadError(dev.Save("a.obj", "v 0 0 0\nf 1 2")));

    const ModelRef latest = dev.GetWorld().GetAssets().LoadModel("a.obj");
    CHECK(latest->bounds.GetSize().x == 20);
    CHECK(repainted->GetModel() == latest);
    CHECK(repainted->GetMaterial().color == Color::Cyan());
    CHECK(dev.GetWorld().Spawn<Actor>()->AddComponent<MeshComponent>(held)->GetModel() == latest);
}

TEST_CASE("A clip from a file of its own changes as it plays when that file is saved")
{
    ReloadingGame dev;
    std::string text = MakeRiggedGltf(dev.MakePng(Color::Red()));
    dev.Build("a.gltf", text);
    dev.Build("Bow.gltf", text);
    Assets& assets = dev.GetWorld().GetAssets();
    const Handle<Actor> actor = dev.GetWorld().Spawn<Actor>();
    actor->AddComponent<MeshComponent>(assets.LoadModel("a.gltf"));
    const Handle<AnimatorComponent> animator = actor->AddComponent<AnimatorComponent>();
    animator->AddClips("Bow.gltf");
    const ClipRef held = GENERATE(true, false) ? animator->FindClip("Bow") : assets.LoadClips("Bow.gltf").front();
    animator->Play(held);

    for (const std::string name : {"Dive", "Duck"})
    {
        const float before = animator->GetTime();
        dev.Save("Bow.gltf", text.replace(text.find("Armature|") + 9, 4, name));
        animator->Play(held);
        CHECK(animator->GetClip()->name == "Armature|" + name);
        CHECK(animator->FindClip("Bow")->name == "Armature|" + name);
        CHECK(animator->GetTime() != before);
    }
}

TEST_CASE("A character goes on with its clip when its file is saved")
{
    ReloadingGame dev;
    dev.Build("a.gltf", MakeRiggedGltf(dev.MakePng(Color::Red())));
    const Handle<Actor> actor = dev.GetWorld().Spawn<Actor>();
    actor->AddComponent<MeshComponent>(dev.GetWorld().GetAssets().LoadModel("a.gltf"));
    const Handle<AnimatorComponent> animator = actor->AddComponent<AnimatorComponent>("Bend");
    const ClipRef before = animator->GetClip();

    dev.Save("a.gltf", MakeRiggedGltf(dev.MakePng(Color::Blue())));
    CHECK(animator->GetClip() != before);
    CHECK(animator->IsPlaying("Bend"));
    CHECK(animator->GetTime() == Approx(dev.GetWorld().GetTime()).margin(0.02));
}

TEST_CASE("A saved shader is used if it compiles and draws")
{
    const auto paint = [](const std::string& color) {
        return "#include <koro/Surface.glsl>\nuniform sampler2D uUnset;\nvoid main() { WriteColor(" + color + "); }\n";
    };
    ReloadingGame dev(SmallGame());
    dev.Build("a.frag", paint("vec4(1, 0, 0, 1)"));
    SpawnMesh(dev.GetWorld(), Primitives::CreateCube(20),
              {.shader = dev.GetWorld().GetAssets().LoadShader("", "a.frag")});
    CHECK(CountPixels(dev.game->Screenshot(), Color::Red()) == 400);

    CHECK(CountPixels(dev.Save("a.frag", paint("vec4(0, 0, 1, 1)")), Color::Blue()) == 400);
    for (const char* broken : {"vec4(0, 1", "texture(uUnset, vec2(0))"})
    {
        const Image picture = dev.Save("a.frag", paint(broken));
        CHECK(Near(picture.GetPixel(32, 25), Color::Blue(), 1));
        CHECK(ShowsReloadError(picture));
    }
    CHECK(dev.log.Count("a.frag:3") == 1);
}

TEST_CASE("A record of the game's own is read again in place, also among hundreds")
{
    struct Number
    {
        explicit Number(const std::string& file) : value(std::stoi(ReadTextFile(file))) {}
        int value;
    };
    ReloadingGame dev;
    Assets& assets = dev.GetWorld().GetAssets();
    for (int i = 0; i < 200; ++i)
    {
        dev.Build(std::to_string(i), "1");
        assets.LoadRecord<Number>(std::to_string(i));
    }
    const std::shared_ptr<Number> number = assets.LoadRecord<Number>("99");

    dev.Save("99", "2");
    CHECK(number->value == 2);
    dev.Save("99", "two");
    CHECK(number->value == 2);
    CHECK(assets.GetReloadCount() == 1);

    // Some editors remove a file before they write it.
    std::filesystem::remove(ToPath(dev / "元 art/99"));
    dev.Save("other", "0");
    dev.Save("99", "3");
    CHECK(number->value == 3);
    CHECK(assets.LoadRecord<Number>("99") == number);
}

TEST_CASE("A file is still watched when it is loaded late, replaced, linked to, or its folders are swapped")
{
    namespace fs = std::filesystem;
    ReloadingGame dev;
    Assets& assets = dev.GetWorld().GetAssets();
    const auto wait = [&] { dev.Save("other", "0"); };
    const auto at = [&](const std::string& name) { return ToPath(dev / name); };
    dev.Build("first", "1");
    assets.LoadRecord<WordRecord>("first");
    wait();

    // It takes another's place, so as many are loaded as before.
    assets.ReleaseUnused();
    dev.Build("a/b/word", "1");
    const std::shared_ptr<WordRecord> word = assets.LoadRecord<WordRecord>("a/b/word");
    wait();
    dev.Write("fresh", "22");
    fs::rename(at("fresh"), at("元 art/a/b/word"));
    wait();
    CHECK(word->text == "22");

    dev.Write("next/b/word", "333");
    fs::rename(at("元 art/a"), at("previous"));
    fs::rename(at("next"), at("元 art/a"));
    wait();
    CHECK(word->text == "333");

    fs::remove_all(at("元 art/a"));
    wait();
    dev.Save("a/b/word", "4444");
    CHECK(word->text == "4444");

    fs::remove(at("元 art/a/b/word"));
    fs::create_hard_link(at("previous/b/word"), at("元 art/a/b/word"));
    wait();
    std::ofstream(at("previous/b/word")) << "55555";
    wait();
    CHECK(word->text == "55555");
}

TEST_CASE("A folder that is deleted while something holds it open, and then made again, is still watched")
{
    ReloadingGame dev;
    dev.Build("a/word", "1");
    const std::shared_ptr<WordRecord> word = dev.GetWorld().GetAssets().LoadRecord<WordRecord>("a/word");
    dev.Save("other", "0");
#ifndef _WIN32  // which would refuse to delete it
    const std::ifstream held(ToPath(dev / "元 art/a/word"));
#endif
    std::filesystem::remove_all(ToPath(dev / "元 art/a"));
    dev.Save("a/word", "22");
    CHECK(word->text == "22");
    dev.Save("a/word", "333");
    CHECK(word->text == "333");
}

TEST_CASE("What was edited, released and loaded again shows the edit, and not the build's copy")
{
    ReloadingGame dev;
    Assets& assets = dev.GetWorld().GetAssets();
    const bool isTexture = GENERATE(false, true);
    const std::string name = isTexture ? "a.png" : "word", edited = isTexture ? dev.MakePng(Color::Red()) : "22";
    const auto showsEdit = [&] {
        return isTexture ? assets.LoadTexture(name)->GetImage().GetPixel(0, 0) == Color32(Color::Red())
                         : assets.LoadRecord<WordRecord>(name)->text == edited;
    };
    dev.Build(name, isTexture ? dev.MakePng(Color::Blue()) : "1");
    CHECK(!showsEdit());
    dev.Save(name, edited);
    dev.Save("other", "0");
    CHECK(showsEdit());

    assets.ReleaseUnused();
    dev.Save("other", "0");
    CHECK(!showsEdit());
    dev.Save("other", "0");
    CHECK(showsEdit());
}
