// Draws a model at its actor. It only keeps an entry in the scene up to date: the Renderer finds the actors that look
// alike and draws them together, so there is nothing to batch by hand.
//
//     Handle<MeshComponent> mesh = AddComponent<MeshComponent>(GetAssets().LoadModel("dice.fbx"));
//     mesh->SetShading(Shading::Lambert);
//     mesh->SetTint(Color::Red());
//
//     AddComponent<MeshComponent>(Primitives::CreateSphere(), Material{.color = Color::Orange()});
//
// Every change is this component's own; other actors with the same model are not affected.
#pragma once

#include <koro/Commons/Assets/Model.h>
#include <koro/Commons/Scene/Detail/LinearTint.h>
#include <koro/Commons/Scene/Detail/SceneIds.h>
#include <koro/Components/Component.h>

#include <string_view>

namespace koro
{

class MeshComponent : public Component
{
public:
    MeshComponent(ComponentInit& init, const ModelRef& model);
    MeshComponent(ComponentInit& init, const MeshRef& mesh, const Material& material = {});

    /// The new model comes with its own materials. The tint stays.
    void SetModel(const ModelRef& model);
    ModelRef GetModel() const;

    // These change every part of the model.
    void SetShading(Shading shading);
    void SetCastsShadow(bool castsShadow);
    void SetTexture(const TextureRef& texture);
    void SetMaterial(const Material& material, CallSite caller = {});
    /// For a custom shader. It may change every step; actors share a draw call while their values are equal.
    void SetUniform(std::string_view name, const UniformValue& value, CallSite caller = {});
    /// The first part's.
    Material GetMaterial() const;

    // These go by a part's name in the model file. An unknown name throws, listing the ones there are.
    void SetPartMaterial(std::string_view partName, const Material& material, CallSite caller = {});
    Material GetPartMaterial(std::string_view partName) const;
    void SetPartVisible(std::string_view partName, bool visible);
    bool IsPartVisible(std::string_view partName) const;

    /// Multiplies the colour. Above 1 it brightens, as for a hit, and an alpha below 1 fades it. Cheap enough to change
    /// every step.
    void SetTint(Color tint, CallSite caller = {});
    Color GetTint() const { return mTint.ToColor(); }

    void SetVisible(bool visible);
    bool IsVisible() const;

    void ListFields(FieldList& fields) override;

    // For Koro's own use

    /// Its entry in the scene: the model with the materials that it wears, and the node that it hangs on.
    const detail::Look& GetLook() const;
    detail::NodeId GetNode() const { return mNode; }
    /// SetModel for a newer copy of the same file: what the game has changed stays.
    void RenewModel(const ModelRef& model);
    /// See Look::reach.
    void SetReach(float reach);

protected:
    ~MeshComponent() override;

private:
    void Withdraw() override;
    void LeaveScene();
    void TellComponents();

    detail::MeshSet& GetMeshes() const;
    const detail::PartLook& GetPart(std::string_view partName) const;
    detail::LookId Acquire(const ModelRef& model) const;
    void Wear(detail::LookId look);
    template <class Change>
    void ChangeLook(Change change);

    detail::LookId mLook;
    detail::NodeId mNode;
    detail::BrightColor mTint;
};

}  // namespace koro
