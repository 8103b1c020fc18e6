#include <koro/Commons/Render/MovingStyles.h>

#include <koro/Commons/Core/Detail/HotLoop.h>
#include <koro/Commons/Render/DrawList.h>

namespace koro
{

void MovingStyles::Renew(const RenderScene& scene, const BatchTable& batches, NodeId node)
{
    const std::size_t word = node / 64, i = node % 64;
    const auto mark = [i](std::uint64_t& bits, bool isOn) {
        bits = (bits & ~(std::uint64_t{1} << i)) | std::uint64_t{isOn} << i;
        return isOn;
    };
    Marks& marks = mMarks[word];
    const MeshEntry& entry = scene.meshes.Get(node);
    if (!mark(marks.isShown, entry.look != kNoLook && !scene.transforms.IsHidden(node))) return;

    const BatchedLook& look = batches.GetLook(entry.look);
    const int layer = scene.transforms.GetLayer(node);
    SmallLook packed;
    const bool isSmall = look.isSimple && entry.tint.IsOpaque() && !scene.transforms.IsFaded(node) &&
                         packed.Pack(look.only.MakeLook(entry.tint, layer));
    const Sphere& bounds = mark(marks.isOffset, isSmall && look.only.isOffset) ? look.only.bounds : look.bounds;

    Rows& rows = mRows[word];
    rows.bucket[i] = isSmall ? DrawList::GetBucket(look.only.batch, false, false, 0) : kNotSmall;
    rows.redGreenAndLayer[i] = packed.redGreenAndLayer;
    rows.blueAndLayerBit[i] = packed.blueAndRenderLayer | 0x10000U << layer;
    rows.radius[i] = bounds.radius;
    if (mark(marks.isOffCenter, bounds.center != Vector3::Zero())) mCenters.GrowTo(word + 1);
    if (word < mCenters.size())
        for (std::size_t axis = 0; axis < 3; ++axis) mCenters[word][axis][i] = bounds.center[axis];
}

KORO_HOT_LOOP void MovingStyles::Update(const RenderScene& scene, const BatchTable& batches)
{
    if (scene.meshes.GetCount() == 0) return;
    const TransformStore& transforms = scene.transforms;
    const BitSet& moving = transforms.GetMoving();
    if (std::exchange(mRound, transforms.GetStyleRound()) + 1 < transforms.GetStyleRound()) mMarks.Clear();
    if (std::exchange(mEra, batches.GetEra()) != batches.GetEra()) mMarks.Clear();
    mMarks.GrowTo(moving.GetWordCount(), Marks{});
    mRows.GrowTo(moving.GetWordCount(), Rows{});

    // One that rests stays stale until it wakes.
    for (std::size_t word = 0; word < moving.GetWordCount(); ++word)
    {
        const std::uint64_t stale = mMarks[word].isStale | transforms.GetRestyled(word);
        mMarks[word].isStale = stale & ~moving.GetWord(word);
        BitSet::ForEachInWord(word, stale & moving.GetWord(word), [&](NodeId node) { Renew(scene, batches, node); });
    }
}

}  // namespace koro
