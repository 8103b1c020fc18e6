#include <koro/Modules/Decals/DecalComponent.h>

#include <koro/Actors/World.h>
#include <koro/Commons/Assets/Primitives.h>
#include <koro/Commons/Scene/Detail/LinkedModel.h>
#include <koro/Modules/Decals/Detail/DecalMerger.h>

#include <fmt/core.h>

namespace koro
{
namespace
{

struct DecalSystem : System
{
    using System::System;

    void PrepareFrame(float blend) override { decals.CatchUp(blend); }

    DecalMerger decals;
};

Material MakeDecalMaterial(const TextureRef& texture)
{
    if (!texture) throw Error("a decal was given no texture. Get one from Assets::LoadTexture or Texture::Create.");
    return {.texture = texture, .shading = Shading::Lambert};
}

Material ToPaint(Material material)
{
    if (material.alphaMode != AlphaMode::Additive) material.alphaMode = AlphaMode::Blend;
    material.castsShadow = false;
    material.decalOrder = 0;
    return material;
}

const LinkedModel kSampleDecal([] {
    return Model::Create(Primitives::CreatePlane(), ToPaint(MakeDecalMaterial(Texture::Create(Image(1, 1)))));
});

}  // namespace

DecalComponent::DecalComponent(ComponentInit& init, const TextureRef& texture, const DecalConfig& config)
    : DecalComponent(init, MakeDecalMaterial(texture), config)
{
}

DecalComponent::DecalComponent(ComponentInit& init, const Material& material, const DecalConfig& config)
    : Component(init)
{
    if (!IsFinite(material)) ThrowNotFinite("material", {});
    if (!IsFinite(config.size) || !IsFinite(config.reach) || Min(config.size.x, config.size.y) <= 0 || config.reach < 0)
        throw Error(
            fmt::format("the decal on '{}' needs a size above 0 and a reach of 0 or more, but got {} x {} and {}.",
                        GetOwner().GetName(), config.size.x, config.size.y, config.reach));
    if (config.target && &config.target->GetWorld() != &GetWorld())
        throw Error(fmt::format("the decal's target '{}' is in another World.", config.target->GetName()));

    DecalMerger& decals = GetWorld().GetSystem<DecalSystem>().decals;
    mPainter = std::make_unique<DecalPainter>(GetOwner(), ToPaint(material), decals.GetNextOrder(), config);
    decals.Add(*mPainter);
}

DecalComponent::~DecalComponent()
{
    GetWorld().GetSystem<DecalSystem>().decals.Remove(*mPainter);
}

void DecalComponent::SetTint(Color tint, CallSite caller)
{
    if (!IsFinite(tint)) ThrowNotFinite("tint", caller);
    CheckIsNotBytes(tint, "a decal's tint");
    mPainter->SetTint(tint);
}

void DecalComponent::Refresh()
{
    mPainter->Forget();
}

void DecalComponent::OnEnabledChanged()
{
    mPainter->Wipe();
    GetWorld().GetSystem<DecalSystem>().decals.SetEnabled(*mPainter, IsEnabled());
}

void DecalComponent::Withdraw()
{
    mPainter->Wipe();
    GetWorld().GetSystem<DecalSystem>().decals.Remove(*mPainter);
}

Handle<Actor> SpawnDecal(Actor& target, Vector3 point, Vector3 normal, const TextureRef& texture, float size,
                         Angle roll)
{
    if (!IsFinite(point) || !IsFinite(normal) || !IsFinite(roll) || normal == Vector3::Zero())
        throw Error(
            "SpawnDecal needs a point, a normal and a roll with no NaN or infinity, and a normal that is not zero.");
    const Handle<Actor> decal = target.GetWorld().Spawn<Actor>();
    try
    {
        decal->SetName("Decal");
        decal->SetTransform({point, Quaternion::LookRotation(-normal) * Quaternion(Vector3::UnitZ(), roll)});
        // Under a stretched parent, no position, rotation and scale would keep it square. So the painter is told.
        const Matrix4 worldFromDecal = decal->GetWorldTransform();
        decal->SetParent(target, Keep::World);
        decal->AddComponent<DecalComponent>(texture, DecalConfig{.size = {size, size}, .target = &target});
        target.GetWorld().GetSystem<DecalSystem>().decals.GetNewest().Aim(Affine::FromMatrix4(worldFromDecal));
    }
    catch (...)
    {
        decal->Destroy();
        throw;
    }
    return decal;
}

}  // namespace koro
