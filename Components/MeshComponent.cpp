#include <koro/Components/MeshComponent.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Scene/Detail/RenderScene.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{

MeshComponent::MeshComponent(ComponentInit& init, const ModelRef& model)
    : Component(init), mLook(Acquire(model)), mNode(GetOwner().GetNode())
{
    RenderScene& scene = GetWorld().GetRenderScene();
    if (!scene.meshes.Claim(mNode))
    {
        // A node carries one mesh, so an actor's second hangs on a node of its own.
        const NodeId ownerNode = std::exchange(mNode, scene.transforms.Add());
        scene.transforms.SetParent(mNode, ownerNode);
        scene.meshes.Claim(mNode);
    }
    scene.meshes.Edit(mNode).look = mLook;
    try
    {
        if (scene.playbacks.isInUse) TellComponents();
    }
    catch (...)  // the model cannot be posed
    {
        LeaveScene();
        throw;
    }
}

MeshComponent::MeshComponent(ComponentInit& init, const MeshRef& mesh, const Material& material)
    : MeshComponent(init, Model::Create(mesh, material))
{
}

MeshComponent::~MeshComponent()
{
    LeaveScene();
}

void MeshComponent::LeaveScene()
{
    RenderScene& scene = GetWorld().GetRenderScene();
    scene.meshes.Remove(mNode);
    scene.meshes.GetLooks().Release(mLook);
    if (mNode != GetOwner().GetNode()) scene.transforms.Remove(mNode);
}

MeshSet& MeshComponent::GetMeshes() const
{
    return GetOwner().GetWorld().GetRenderScene().meshes;
}

LookId MeshComponent::Acquire(const ModelRef& model) const
{
    if (!model || model->parts.empty())
        throw Error(fmt::format("the MeshComponent on '{}' was given no model. Get one from Assets::LoadModel or "
                                "Model::Create.",
                                GetOwner().GetName()));
    return GetMeshes().GetLooks().Acquire(model);
}

void MeshComponent::Wear(LookId look)
{
    GetMeshes().GetLooks().Release(mLook);
    if (std::exchange(mLook, look) != look && IsVisible()) GetMeshes().Edit(mNode).look = look;
}

template <class Change>
void MeshComponent::ChangeLook(Change change)
{
    LookTable& looks = GetMeshes().GetLooks();
    Look& draft = looks.Draft(mLook);
    change(draft);
    Wear(looks.Acquire(draft));
}

void MeshComponent::SetModel(const ModelRef& model)
{
    Wear(Acquire(model));
    if (GetWorld().GetRenderScene().playbacks.isInUse) TellComponents();
}

void MeshComponent::RenewModel(const ModelRef& model)
{
    LookTable& looks = GetMeshes().GetLooks();
    Wear(looks.Acquire(looks.DraftWithNewer(mLook, model)));
    TellComponents();
}

void MeshComponent::Withdraw()
{
    SetVisible(false);
    TellComponents();
}

void MeshComponent::TellComponents()
{
    for (const Handle<Component>& component : GetOwner().GetComponents<Component>()) component->OnMeshesChanged();
}

void MeshComponent::SetReach(float reach)
{
    if (GetLook().reach != reach) ChangeLook([&](Look& look) { look.reach = reach; });
}

void MeshComponent::SetShading(Shading shading)
{
    ChangeLook([&](Look& look) {
        for (PartLook& part : look.parts) part.material.shading = shading;
    });
}

void MeshComponent::SetCastsShadow(bool castsShadow)
{
    ChangeLook([&](Look& look) {
        for (PartLook& part : look.parts) part.material.castsShadow = castsShadow;
    });
}

void MeshComponent::SetTexture(const TextureRef& texture)
{
    ChangeLook([&](Look& look) {
        for (PartLook& part : look.parts) part.material.texture = texture;
    });
}

void MeshComponent::SetMaterial(const Material& material, CallSite caller)
{
    if (!IsFinite(material)) ThrowNotFinite("material", caller);
    ChangeLook([&](Look& look) {
        for (PartLook& part : look.parts) part.material = material;
    });
}

void MeshComponent::SetUniform(std::string_view name, const UniformValue& value, CallSite caller)
{
    if (std::ranges::none_of(GetLook().parts, [](const PartLook& part) { return part.material.shader != nullptr; }))
        throw Error(fmt::format("the mesh on '{}' has no shader to take the uniform '{}'. First give it a material "
                                "with one from Assets::LoadShader.",
                                GetOwner().GetName(), name));
    ChangeLook([&](Look& look) {
        for (PartLook& part : look.parts)
        {
            if (part.material.shader) part.material.SetUniform(name, value);
            if (!IsFinite(part.material)) ThrowNotFinite("uniform", caller);
        }
    });
}

void MeshComponent::SetPartMaterial(std::string_view partName, const Material& material, CallSite caller)
{
    if (!IsFinite(material)) ThrowNotFinite("material", caller);
    ChangeLook([&](Look& look) {
        for (const int part : look.model->GetPartIndices(partName))
            look.parts[static_cast<std::size_t>(part)].material = material;
    });
}

void MeshComponent::SetPartVisible(std::string_view partName, bool visible)
{
    ChangeLook([&](Look& look) {
        for (const int part : look.model->GetPartIndices(partName))
            look.parts[static_cast<std::size_t>(part)].visible = visible;
    });
}

const PartLook& MeshComponent::GetPart(std::string_view partName) const
{
    const Look& look = GetLook();
    return look.parts[static_cast<std::size_t>(look.model->GetPartIndices(partName).front())];
}

Material MeshComponent::GetPartMaterial(std::string_view partName) const
{
    return GetPart(partName).material;
}

bool MeshComponent::IsPartVisible(std::string_view partName) const
{
    return GetPart(partName).visible;
}

void MeshComponent::SetTint(Color tint, CallSite caller)
{
    if (!IsFinite(tint)) ThrowNotFinite("tint", caller);
    CheckIsNotBytes(tint, "a mesh's tint");
    const BrightColor rounded = BrightColor::From(tint);
    if (std::exchange(mTint, rounded) != rounded) GetMeshes().Edit(mNode).tint = LinearTint::From(rounded);
}

void MeshComponent::SetVisible(bool visible)
{
    if (visible != IsVisible()) GetMeshes().Edit(mNode).look = visible ? mLook : kNoLook;
}

bool MeshComponent::IsVisible() const
{
    return GetMeshes().Get(mNode).look != kNoLook;
}

void MeshComponent::ListFields(FieldList& fields)
{
    const Model& model = *GetLook().model;
    std::uint64_t triangles = 0;
    for (const ModelPart& part : model.parts) triangles += part.mesh->levels[0].indexCount / 3;
    fields.AddNote("model", model.name);
    fields.AddNote("triangles", fmt::format("{} in {} {}", triangles, model.parts.size(),
                                            model.parts.size() == 1 ? "part" : "parts"));
    fields.Add("tint", GetTint(), [this](Color tint) { SetTint(tint); });
    fields.Add("visible", IsVisible(), [this](bool visible) { SetVisible(visible); });
}

ModelRef MeshComponent::GetModel() const
{
    return GetLook().model;
}

Material MeshComponent::GetMaterial() const
{
    return GetLook().parts.front().material;
}

const Look& MeshComponent::GetLook() const
{
    return GetMeshes().GetLooks().Get(mLook);
}

}  // namespace koro
