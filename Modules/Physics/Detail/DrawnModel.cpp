#include <koro/Modules/Physics/Detail/DrawnModel.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>
#include <koro/Modules/Physics/BodyComponent.h>
#include <koro/Modules/Physics/Detail/NoCollider.h>

#include <algorithm>

namespace koro::bodies
{
namespace
{

/// Whether its meshes, and those below it, are no part of an ancestor's collider.
bool StandsApart(const Actor& actor)
{
    return actor.GetComponent<BodyComponent>() || actor.GetComponent<NoCollider>();
}

}  // namespace

DrawnModel::DrawnModel(const Actor& actor, bool takesInChildren, const DrawnModel* before) : mActor(actor)
{
    AddSources(actor, takesInChildren);
    if (mSources.empty() && before)
    {
        mModel = before->mModel;
        mHasLostParts = before->mSources.empty() ? before->mHasLostParts : !before->mSources[0].isOwn;
        return;
    }
    if (mSources.size() == 1 && mSources[0].isOwn && std::ranges::count(mSources[0].showsPart, false) == 0)
    {
        mModel = mSources[0].model;
        return;
    }

    const bool showsAny = std::ranges::any_of(mSources, &Source::isVisible);
    std::vector<ModelPart> shown, hidden;
    for (const Source& source : mSources)
        for (std::size_t i = 0; i < source.showsPart.size(); ++i)
        {
            auto& parts = source.showsPart[i] && (source.isVisible || !showsAny) ? shown : hidden;
            ModelPart& part = parts.emplace_back(source.model->parts[i]);
            part.modelFromMesh = source.actorFromModel * part.modelFromMesh;
        }
    if (shown.empty() && hidden.empty()) return;
    mIsBlank = shown.empty();
    const auto whole = std::make_shared<Model>();
    whole->name = actor.GetName();
    whole->parts = std::move(mIsBlank ? hidden : shown);  // a body must have some shape, even while it is out of use
    mModel = whole;
}

void DrawnModel::AddSources(const Actor& root, bool takesInChildren)
{
    struct Visit
    {
        const Actor* actor;
        Affine rootFromActor;
    };
    std::vector<Visit> waiting{{&root, {}}};
    while (!waiting.empty())
    {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const bool isOwn = visit.actor == &root;
        for (const Handle<MeshComponent>& mesh : visit.actor->GetComponents<MeshComponent>())
        {
            mSources.push_back({mesh, mesh->GetModel(), visit.rootFromActor, isOwn, IsShown(*mesh)});
            for (const PartLook& part : mesh->GetLook().parts) mSources.back().showsPart.push_back(part.visible);
        }
        if (isOwn && !mSources.empty() && !takesInChildren) return;
        for (const Handle<Actor>& child : visit.actor->GetChildren())
            if (!StandsApart(*child))
                waiting.push_back({child.Get(), visit.rootFromActor * child->GetTransform().ToAffine()});
    }
}

bool DrawnModel::IsPart(const MeshComponent& mesh) const
{
    Handle<Actor> actor = &mesh.GetOwner();
    while (actor && actor.Get() != &mActor && !StandsApart(*actor)) actor = actor->GetParent();
    return actor.Get() == &mActor;
}

bool DrawnModel::IsShown(const MeshComponent& mesh) const
{
    const TransformStore& transforms = mActor.GetWorld().GetRenderScene().transforms;
    NodeId node = mesh.GetOwner().GetNode();
    for (; node != mActor.GetNode() && node != kNoNode; node = transforms.GetParent(node))
        if (transforms.IsHiddenItself(node)) return false;
    return mesh.IsVisible();
}

void DrawnModel::FillIn(Collider& collider) const
{
    if (collider.kind != ColliderKind::Group && collider.NeedsModel()) collider.model = mModel;
    for (Collider& part : collider.parts) FillIn(part);
}

bool DrawnModel::IsStale() const
{
    for (const Source& source : mSources)
    {
        if (!source.isOwn && (!source.mesh || !IsPart(*source.mesh))) return true;
        if (!source.mesh) continue;
        const Look& look = source.mesh->GetLook();
        if (look.model != source.model || (mSources.size() > 1 && IsShown(*source.mesh) != source.isVisible))
            return true;
        for (std::size_t i = 0; i < look.parts.size(); ++i)
            if (look.parts[i].visible != source.showsPart[i]) return true;
    }
    return false;
}

}  // namespace koro::bodies
