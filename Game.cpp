#include <koro/Game.h>

#include <koro/Actors/Detail/WorldParts.h>
#include <koro/Commons/Core/Detail/File.h>
#include <koro/Commons/Core/Log.h>
#include <koro/Commons/Core/StepClock.h>
#include <koro/Commons/Platform/CommandLine.h>
#include <koro/Commons/Platform/FrameLoop.h>
#include <koro/Commons/Platform/FramePacer.h>
#include <koro/Commons/Platform/PlayerReport.h>
#include <koro/Commons/Platform/Window.h>
#include <koro/Commons/Render/Plain/PlainRenderer.h>
#include <koro/Commons/Render/Renderer.h>
#include <koro/Modules/Detail/Attachment.h>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace koro
{

struct Game::State
{
    explicit State(GameConfig given);
    ~State();

    bool TakeTurn(Game& game, const CommandLine& flags);
    void TakeSteps(double seconds, bool isJustOne);
    void Draw();
    void WarmUpRenderer();
    void OpenWindow();
    bool IsFrameRead(bool endsInScreenshot) const;

    Attachments attachments;  // the modules that take part in every game, such as the inspector
    GameConfig config;
    std::optional<Window> window;
    std::unique_ptr<BaseRenderer> renderer;
    World world;
    Inspector inspector;
    StepClock clock;
    FramePacer pacer;
    std::int64_t turnCount = 0;
    float blend = 1;  // how far the picture is from the step before the latest to the latest
    FrameStats stats;
    std::int64_t drawCount = 0;
    std::optional<std::uint32_t> warmedScene;
    std::vector<const Model*> warmedModels;  // only compared, as they may have been freed
};

namespace
{

void ApplyCommandLine(CommandLine& flags, GameConfig& config)
{
    if (flags.width > 0) std::tie(config.width, config.height) = std::pair{flags.width, flags.height};
    if (flags.seed) config.seed = flags.seed;
    if (!flags.saves.empty()) config.saveFolder = flags.saves;
    if (!flags.record.empty()) config.record = flags.record;
    if (!flags.replay.empty()) config.replay = flags.replay;
    if (!flags.gif.empty()) config.gif = flags.gif;
    config.gles |= flags.gles;
    config.plain |= flags.plain;
    config.headless |= flags.headless;

    if (!config.headless && !Window::HasDisplay())
    {
        Log(LogLevel::Notice, "there is no display, so this runs headless.");
        config.headless = true;
        if (flags.screenshot.empty() && config.gif.empty())
            flags.screenshot = Window::GetExecutableFolder() + flags.program + "-screenshot.png";
    }
    if (config.headless && flags.frames == 0 && config.replay.empty()) flags.frames = 60;

    if (KORO_INSPECTOR && !PlayerReport::isPackaged && !config.hotReload && !config.record.empty() && !config.headless)
        Log(LogLevel::Notice, "hot reload is off while this run is recorded.");
    config.hotReload = config.hotReload.value_or(config.record.empty() && config.replay.empty());
}

GameConfig Complete(GameConfig config, const Attachments& attachments)
{
    if (std::min(config.width, config.height) < 1 || std::max(config.width, config.height) > Image::kMaxSide)
        throw Error(fmt::format("a window of {}x{} cannot be made: each side must be from 1 to {}.", config.width,
                                config.height, Image::kMaxSide));
    const auto now = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    config.seed = config.seed.value_or(config.headless ? 1 : now);
    if (config.saveName.empty() && config.title != GameConfig().title) config.saveName = config.title;
    for (const auto& attachment : attachments) attachment->Configure(config);
    return config;
}

}  // namespace

int Game::Run(int argc, char** argv, GameConfig config, const World::Setup& setup)
{
    try
    {
        CommandLine flags;
        if (const std::optional<int> status = flags.Parse(argc, argv, config.title, config.options)) return *status;
        if (config.onFlags && !config.onFlags({flags.width, flags.height, flags.frames})) return 0;
        ApplyCommandLine(flags, config);
        PlayerReport::Begin(config.title, config.headless);

        std::optional<Game> game(std::in_place, config);
        if (setup) setup(game->GetWorld());
        const auto takeTurn = [&] { return game->mState->TakeTurn(*game, flags); };
        const auto finish = [&] {
            if (!flags.screenshot.empty())
            {
                game->Screenshot().Save(flags.screenshot);
                AnnounceSavedFile(flags.screenshot);
            }
            for (const auto& attachment : game->mState->attachments) attachment->Finish();
            game.reset();
        };
        RunFrameLoop(!config.headless, takeTurn, finish);
        return 0;
    }
    catch (const std::exception& error)
    {
        PlayerReport::Fail(error.what());
        return 1;
    }
}

/// One turn of Run's loop. Returns false, and does nothing, once the game has ended.
bool Game::State::TakeTurn(Game& game, const CommandLine& flags)
{
    const auto hasEnded = [&] { return world.IsQuitting() || (flags.frames > 0 && turnCount >= flags.frames); };
    if (hasEnded()) return false;
    if (window && window->IsContextLost())
    {
        // The game waits. The next Draw makes a new Renderer, which fills the GPU again from the World.
        for (const auto& attachment : attachments) attachment->DropGraphics();
        renderer.reset();
        warmedScene.reset();
        return true;
    }
    ++turnCount;

    double seconds = StepClock::kStepSeconds;
    bool isDrawn = true;
    if (!config.headless)
    {
        seconds = pacer.WaitForNextFrame(window->GetRefreshRate());
        world.GetScreen().ReportFrameRate(pacer.GetFrameRate());
        game.RunFrame(seconds);
    }
    else
    {
        game.Step();
        isDrawn = hasEnded() || IsFrameRead(!flags.screenshot.empty());  // the last shows up any fault in drawing
        if (isDrawn)
            Draw();
        else
        {
            world.PrepareFrame();
            for (const auto& attachment : attachments) attachment->OnFrame();
        }
    }

    const auto readPicture = [&] { return window->IsMinimised() ? game.Screenshot() : renderer->ReadPicture(); };
    for (const auto& attachment : attachments) attachment->EndTurn(seconds, std::cref(readPicture));
    if (isDrawn) game.Present();
    return true;
}

void Game::RunFrame(double seconds)
{
    mState->TakeSteps(seconds, false);
    mState->blend = mState->clock.GetBlend();
    if (!mState->window || !mState->window->IsMinimised()) mState->Draw();
}

/// The World moves on in steps of 1/60 s, however long frames take: as many as `seconds` make due.
void Game::State::TakeSteps(double seconds, bool isJustOne)
{
    if (window)
    {
        window->ApplyWishes(world.GetInput(), world.GetScreen());
        if (!window->PollEvents(world.GetInput(), world.GetScreen())) world.Quit();
    }
    for (const auto& attachment : attachments)
        if (attachment->TakeSteps(seconds, clock)) return;
    if (isJustOne) return world.Step();
    for (int steps = clock.Advance(seconds); steps > 0 && !world.IsQuitting(); --steps) world.Step();
}

void Game::State::Draw()
{
    OpenWindow();
    const Vector2 pixels = world.GetScreen().GetPixelSize();
    const int width = static_cast<int>(std::lround(pixels.x)), height = static_cast<int>(std::lround(pixels.y));

    std::optional<FrameStats> drawn;
    for (const auto& attachment : attachments)
        if (!drawn) drawn = attachment->Draw(*renderer, blend, width, height);
    stats = drawn ? *drawn : renderer->Draw(world.PrepareFrame(blend), width, height);
    if (++drawCount > 1 || !config.headless) WarmUpRenderer();  // a headless game often draws just one picture
    for (const auto& attachment : attachments) attachment->OnFrame();
}

void Game::State::WarmUpRenderer()
{
    const RenderScene& scene = world.GetRenderScene();
    if (std::exchange(warmedScene, scene.sceneNumber) != scene.sceneNumber)
        warmedModels.clear();
    else if (warmedModels.size() == world.GetAssets().CountModels())
        return;

    // A model that is loaded in mid-game must not cost a frame as much as the whole level did.
    std::vector<ModelRef> fresh;
    const std::vector<const Model*> known = std::exchange(warmedModels, {});
    for (const ModelRef& model : world.GetAssets().GetModels())
    {
        if (std::ranges::find(known, model.get()) == known.end()) fresh.push_back(model);
        warmedModels.push_back(model.get());
    }
    renderer->WarmUp(scene, fresh);
}

void Game::Present()
{
    if (mState->window) mState->window->SwapBuffers();
}

// Making a Game, and driving one by hand as tests do.

Game::Game(const GameConfig& config) : mState(std::make_unique<State>(config))
{
    if (!config.headless) mState->OpenWindow();
    for (const auto& attachment : mState->attachments) attachment->Start(*this, mState->config);
}

Game::~Game() = default;

Game::State::State(GameConfig given)
    : attachments(AttachModules(given)), config(Complete(std::move(given), attachments)),
      world(ToUtf8(ToPath(Window::GetExecutableFolder()) / ToPath(config.assetFolder)), config.seed.value_or(1),
            {config.headless, config.saveName, config.saveFolder}),
      inspector(config.inspector)
{
    const Vector2 size{static_cast<float>(config.width), static_cast<float>(config.height)};
    HostScreen& screen = world.GetScreen();
    screen.ReportSize(size, size);
    screen.SetTitle(config.title);
    screen.SetFullscreen(config.fullscreen);
    const std::filesystem::path icon = ToPath(Window::GetExecutableFolder()) / ToPath(config.assetFolder) / "icon.png";
    if (std::error_code unseen; !config.headless && exists(icon, unseen))
        screen.SetIcon(Texture::Create(Image::Load(ToUtf8(icon))));
}

Game::State::~State()
{
    if (window) window->MakeCurrent();  // another Game's context may be current
    for (const auto& attachment : attachments) attachment->Stop();
    renderer.reset();
}

/// Nobody looks on in a headless run. A camera's texture may keep this frame's picture until a screenshot.
bool Game::State::IsFrameRead(bool endsInScreenshot) const
{
    const auto reads = [&](const auto& attachment) { return attachment->ReadsFrames(endsInScreenshot); };
    return std::ranges::any_of(attachments, reads) ||
           (endsInScreenshot && world.GetParts().cameras.IsAnyDrawingToTexture());
}

void Game::State::OpenWindow()
{
    if (!window)
        window.emplace(WindowOptions{config.headless, config.gles, config.vsync, config.samples}, world.GetScreen());
    window->MakeCurrent();
    if (!renderer && config.plain) renderer = std::make_unique<PlainRenderer>(config.headless, config.samples);
    if (!renderer) renderer = std::make_unique<Renderer>(config.headless, config.samples);
}

void Game::Step()
{
    mState->TakeSteps(StepClock::kStepSeconds, true);
    mState->blend = 1;
}

void Game::Draw()
{
    mState->blend = 1;
    mState->Draw();
}

Image Game::Screenshot()
{
    mState->Draw();
    return mState->renderer->ReadPicture();
}

World& Game::GetWorld()
{
    return mState->world;
}

Inspector& Game::GetInspector()
{
    return mState->inspector;
}

FrameStats Game::GetFrameStats() const
{
    return mState->stats;
}

}  // namespace koro
