#include <koro/Inspector/Gui/Overlay.h>

#include <koro/Actors/World.h>
#include <koro/Inspector/Gui/Gui.h>
#include <koro/Render/Renderer.h>

namespace koro
{
namespace
{

class GuiOverlay final : public Overlay
{
public:
    GuiOverlay(World& world, std::function<void(World&)> onGui) : mWorld(world), mOnGui(std::move(onGui))
    {
        if (mOnGui) world.GetInput().SetFilter(&mGui.emplace().GetInput());
    }
    ~GuiOverlay() override { mWorld.GetInput().SetFilter(nullptr); }

    bool IsShown() const override { return mGui.has_value(); }
    void PassTime(double seconds) override { mSeconds += seconds; }

    FrameStats Draw(Renderer& renderer, float blend, int width, int height) override
    {
        mGui->BeginFrame(mWorld.GetScreen(), std::exchange(mSeconds, 0));
        mOnGui(mWorld);
        const FrameStats stats = renderer.Draw(mWorld.PrepareFrame(blend), width, height);
        mGui->Draw(renderer.GetGl(), width, height);
        return stats;
    }

private:
    World& mWorld;
    std::function<void(World&)> mOnGui;
    std::optional<Gui> mGui;
    double mSeconds = 0;
};

}  // namespace

std::unique_ptr<Overlay> MakeOverlay(World& world, Inspector& /*inspector*/, std::function<void(World&)> onGui)
{
    return std::make_unique<GuiOverlay>(world, std::move(onGui));
}

}  // namespace koro
