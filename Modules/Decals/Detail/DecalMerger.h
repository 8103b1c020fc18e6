// A World's decals, oldest first. Those that lie still and look alike are drawn as one mesh, which the oldest of them
// wears, as a draw call costs far more than a few triangles.
//
// They are kept in pages, and merged within one. So a decal that comes, goes or moves has only its own page redone.
#pragma once

#include <koro/Modules/Decals/Detail/DecalPainter.h>

#include <vector>

namespace koro
{

class DecalMerger
{
public:
    /// For the painter that is added next. It is over the orders that a game gives its own materials.
    int GetNextOrder() const { return mPages.empty() ? 1001 : GetNewest().GetOrder() + 1; }
    /// It must last until Remove.
    void Add(DecalPainter& painter);
    /// It may have been removed already.
    void Remove(const DecalPainter& painter);
    void SetEnabled(const DecalPainter& painter, bool isEnabled);
    DecalPainter& GetNewest() const { return *mPages.back().decals.back().painter; }

    /// Has each paint afresh if it must, and merges what has changed. `blend` is the frame's.
    void CatchUp(float blend);

private:
    /// One that has just changed is likely to again, and so stays apart until it has been still for this many frames.
    static constexpr int kFramesToSettle = 8;

    struct Decal
    {
        bool IsSettled() const { return stillFrames == kFramesToSettle; }

        DecalPainter* painter;
        int stillFrames = 0;
        bool isEnabled = true;
    };

    struct Page
    {
        std::vector<Decal> decals;
        bool isStale = false;
    };

    /// Calls `change(page, decal)` with iterators to them, if it is here.
    template <class Change>
    void Edit(const DecalPainter& painter, Change change);
    static void Merge(const Page& page);

    std::vector<Page> mPages;  // none is empty
};

}  // namespace koro
