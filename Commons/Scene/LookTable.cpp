#include <koro/Scene/LookTable.h>

#include <koro/Core/Containers/Hash.h>

namespace koro
{
namespace
{

std::uint64_t HashLook(const Look& look)
{
    Hasher hasher;
    hasher.Add(look.model.get()).Add(look.reach);
    for (const PartLook& part : look.parts) hasher.Add(GetHash(part.material) + part.visible);
    return hasher.value;
}

Sphere FindBounds(const Look& look)
{
    float margin = 0;
    for (const PartLook& part : look.parts) margin = Max(margin, part.material.GetBoundsMargin());
    if (look.reach > 0) return {{}, look.reach + margin};

    const Model& model = *look.model;
    const Sphere aroundBox{model.bounds.GetCenter(), Length(model.bounds.GetSize()) / 2 + margin};
    // Most models lie about their origin. A sphere centred there is placed without looking at the rotation.
    const float offset = Length(aroundBox.center);
    return offset < aroundBox.radius / 4 ? Sphere{{}, aroundBox.radius + offset} : aroundBox;
}

}  // namespace

LookId LookTable::Acquire(const ModelRef& model)
{
    if (mLooks[mLastPlain].model == model) return mLooks.Retain(mLastPlain);
    mDraft.model = model;
    mDraft.reach = 0;
    mDraft.parts.clear();
    for (const ModelPart& part : model->parts) mDraft.parts.push_back({part.material});
    return mLastPlain = Acquire(mDraft);
}

LookId LookTable::Acquire(const Look& look)
{
    return mLooks.Acquire(look, HashLook(look), [&] {
        return Look{look.model, look.parts, FindBounds(look), look.reach};
    });
}

void LookTable::Collect()
{
    mLooks.Collect();
    if (!mLooks[mLastPlain].model) mLastPlain = kNoLook;
    mDraft.model = nullptr;
    mDraft.parts.clear();
}

}  // namespace koro
