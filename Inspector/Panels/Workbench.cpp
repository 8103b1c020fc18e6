#include <koro/Inspector/Panels/Workbench.h>

#include <koro/Core/Log.h>
#include <koro/Inspector/Panels/Marks.h>
#include <koro/Inspector/Panels/Toolbar.h>
#include <koro/Inspector/Panels/Widgets.h>

#include <chrono>

namespace koro
{
namespace
{

/// Adds the seconds that it lives to a total.
class Stopwatch
{
public:
    explicit Stopwatch(double& total) : mTotal(total) {}
    ~Stopwatch() { mTotal += std::chrono::duration<double>(std::chrono::steady_clock::now() - mStart).count(); }

private:
    double& mTotal;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
};

}  // namespace

void Workbench::PassTime(double seconds, StepClock& clock)
{
    mSample.whole += seconds;
    int steps = mInspector.isFrozen ? Min(mInspector.stepsAsked, 1) : clock.Advance(seconds * double{mInspector.speed});
    mInspector.stepsAsked = mInspector.isFrozen ? mInspector.stepsAsked - steps : 0;
    for (; steps > 0 && !mWorld.IsQuitting(); --steps)
    {
        mLens.NoteStep();
        const Stopwatch stepping(mSample.stepping);
        mWorld.Step();
    }
}

FrameStats Workbench::Draw(Renderer& renderer, float blend, int width, int height)
{
    const Vector2 size = mWorld.GetScreen().GetSize();
    const float columnHeight = size.y - 2 * kPanelGap;
    const Rect left{kPanelGap, kPanelGap, Clamp(size.x * 0.21f, 220.0f, 290.0f), columnHeight};
    const float rightWidth = Clamp(size.x * 0.24f, 280.0f, 330.0f);
    const Rect right{size.x - kPanelGap - rightWidth, kPanelGap, rightWidth, columnHeight};
    Rect free{kPanelGap, kPanelGap, size.x - 2 * kPanelGap, columnHeight};
    if (mInspector.showsPanels)
    {
        free.x += left.width + kPanelGap;
        free.width -= left.width + right.width + 2 * kPanelGap;
    }
    const Vector2 bottom{free.GetCenter().x, size.y - kPanelGap};

    // Whatever may change the World comes before the frame is prepared, and whatever reads the frame comes after.
    const float toolbarHeight = ShowToolbar(mInspector, free);
    if (mInspector.showsPanels) ShowEditors(left);
    mMouse.Update(mWorld, mInspector, mLens);
    {
        const Stopwatch drawing(mSample.drawing);
        mWorld.PrepareFrame(mInspector.isFrozen ? 1 : blend);
    }

    free.y += toolbarHeight;
    free.height -= toolbarHeight + mMorphBarHeight;
    // A wide area has room to keep the outside view clear of its heading.
    const float inset = Clamp(free.width - 1.45f * free.height, 0.0f, 150.0f);
    mLens.Update(ImGui::GetIO().DeltaTime, {free.x + inset, free.y, free.width - inset, free.height});
    if (mInspector.showsPanels) ShowReadouts(right);
    mMorphBarHeight = mMorphBar.Show(mInspector, mLens, bottom, Min(free.width, 720.0f));
    mMouse.Paint(mWorld, mInspector, mLens);
    PaintMarks(mWorld, mInspector, mLens, free);

    const FrameStats stats = DrawScene(renderer, width, height);
    mGraph.Add(std::exchange(mSample, {}), stats);
    return stats;
}

void Workbench::ShowEditors(Rect column)
{
    if (BeginPanel("Actors", {column.x, column.y, column.width, std::round(column.height * 0.34f)}, true))
        mTree.Show(mWorld, mInspector);
    EndPanel(column);
    if (!mInspector.selected) return;
    if (BeginPanel("Selected", column)) mActorPanel.Show(mInspector);
    EndPanel(column);
}

void Workbench::ShowReadouts(Rect column)
{
    if (BeginPanel("Frame", column)) mGraph.Show();
    EndPanel(column);
    if (BeginPanel("Lens", column)) mLensPanel.Show(mInspector, mLens, mMorphBar);
    EndPanel(column);
}

FrameStats Workbench::DrawScene(Renderer& renderer, int width, int height)
{
    const Stopwatch drawing(mSample.drawing);
    if (mLens.GetOutside())
    {
        try
        {
            if (!mOutsidePass) mOutsidePass.emplace(renderer.GetGl());
            return mOutsidePass->Draw(renderer, mWorld.GetRenderScene(), mLens, width, height);
        }
        catch (
            const Error& error)  // a custom shader that will not take part, or no room for a second copy of the assets
        {
            Log(LogLevel::Warning, std::string("the outside view cannot be drawn: ") + error.what());
            mInspector.isOutside = false;
            mOutsidePass.reset();
        }
    }
    return renderer.Draw(mWorld.GetRenderScene(), width, height);
}

}  // namespace koro
