// Culls and packs 64 neighbouring nodes. Their transforms are first turned on their side, with all the x's in one row,
// all the y's in the next and so on. A plain loop with no branch in it then runs on four or eight nodes at once.
#pragma once

#include <koro/Commons/Render/DrawList.h>

namespace koro
{

class MovingBlock
{
public:
    /// In place of a bucket.
    static constexpr DrawList::Bucket kUnseen = MovingStyles::kNotSmall - 1;

    struct Job
    {
        const MovingStyles::Rows& styles;
        const MovingStyles::Centers* centers;
        const SizeJudge& judge;
        RenderLayers layers;
        float blend;
        /// Only a size class under this gets a bucket.
        int smallBelow;
    };

    /// Works on each eight that holds one of `nodes`. Every pointer in those must be good.
    void Judge(const Job& job, std::uint64_t nodes);

    /// Each node is drawn between these two, in world space. `earlier` is read only with a blend under 1.
    NodeRow<const Transform*> latest;
    NodeRow<const Transform*> earlier;
    /// For places that are kept nowhere else.
    NodeRow<Transform> room;

    // What Judge finds.
    SphereBlock spheres;
    NodeRow<int> sizeClasses;
    /// kUnseen, kNotSmall, or else the instance is good too.
    NodeRow<DrawList::Bucket> buckets;
    NodeRow<SmallInstance> instances;

private:
    /// Counted in eights, so that the compiler knows that no loop has an odd tail.
    struct Range
    {
        void ForEach(std::size_t step, auto visit) const
        {
            for (std::size_t i = 8 * first; i != 8 * end; i += step) visit(i);
        }

        std::size_t first;
        std::size_t end;
    };

    struct TransformRows
    {
        void Fill(const NodeRow<const Transform*>& transforms, Range range);
        Transform Get(std::size_t i) const;

        float rows[10][64];
    };

    void Blend(float blend, Range range);
    // __restrict says that nothing written here can change those.
    void Measure(const NodeRow<float>& __restrict radii, const MovingStyles::Centers* __restrict centers,
                 SizeJudge judge, Range range);
    void Pack(const MovingStyles::Rows& __restrict styles, RenderLayers layers, int smallBelow, Range range);

    TransformRows mPlaces;
    TransformRows mEarlier;
};

}  // namespace koro
