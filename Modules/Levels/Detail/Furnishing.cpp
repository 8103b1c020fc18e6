#include <koro/Modules/Levels/Detail/Furnishing.h>

#include <koro/Actors/Camera.h>
#include <koro/Actors/DirectionalLight.h>
#include <koro/Actors/PointLight.h>
#include <koro/Actors/World.h>
#include <koro/Commons/Assets/Detail/FieldVisits.h>
#include <koro/Commons/Core/Log.h>
#include <koro/Modules/Physics/BodyComponent.h>
#include <koro/Modules/Physics/Detail/NoCollider.h>

#include <fmt/core.h>

#include <map>

namespace koro
{
namespace
{

void FitLamp(PointLight& lamp, const ModelLight& light)
{
    // A lamp in a file reaches for ever. This one ends where the little that is left would be lost in the ambient
    // light.
    constexpr float kFaintest = 0.02f;
    const float reach = Clamp(std::sqrt(light.brightness / kFaintest), 0.01f, 1e6f);
    const float core = Min(0.1f, reach / 100);
    lamp.SetRange(light.range > 0 ? light.range : reach);
    lamp.SetCoreRadius(core);
    lamp.SetLight(light.color, light.brightness / (core * core));
    lamp.SetShadows(true);
    if (auto* spot = dynamic_cast<SpotLight*>(&lamp)) spot->SetCone(light.cone, light.softness);
}

}  // namespace

Handle<Actor> SpawnPlainNode(World& world, const Blueprint::Node& node)
{
    if (node.camera)
    {
        const Handle<Camera> camera = world.Spawn<Camera>();
        camera->SetSpare(true);
        return camera;
    }
    if (!node.light) return world.Spawn<Actor>();
    if (node.light->kind == ModelLightKind::Sun) return world.Spawn<DirectionalLight>();
    if (node.light->kind == ModelLightKind::Spot) return world.Spawn<SpotLight>();
    return world.Spawn<PointLight>();
}

void FitLightAndLens(Actor& actor, const Blueprint::Node& node)
{
    if (auto* lamp = node.light ? dynamic_cast<PointLight*>(&actor) : nullptr) FitLamp(*lamp, *node.light);
    if (auto* sun = node.light ? dynamic_cast<DirectionalLight*>(&actor) : nullptr)
    {
        sun->SetLight(node.light->color, node.light->brightness);
        sun->SetShadows(true);
    }
    if (auto* camera = node.camera ? dynamic_cast<Camera*>(&actor) : nullptr)
    {
        camera->SetClipPlanes(node.camera->nearPlane, node.camera->farPlane);
        camera->SetPerspective(node.camera->fieldOfView);
        if (node.camera->orthographicHeight > 0) camera->SetOrthographic(node.camera->orthographicHeight);
    }
}

void FitBody(Actor& actor, Solidity solidity, bool hasMeshes)
{
    const Collider collider = !hasMeshes                   ? Collider::CreateBox({2, 2, 2})
                              : solidity == Solidity::Hull ? Collider::CreateHull()
                                                           : Collider();
    if (solidity == Solidity::None) actor.AddComponent<bodies::NoCollider>();
    if (solidity == Solidity::Trigger) actor.AddComponent<TriggerComponent>(collider);
    if (solidity == Solidity::Rigid) actor.AddComponent<BodyComponent>(collider.WithChildren());
    if (solidity == Solidity::Mesh || solidity == Solidity::Hull) actor.AddComponent<SolidComponent>(collider);
}

void PropertySetter::Set(Actor& actor, std::span<const ModelProperty* const> properties, bool hasClass)
{
    if (properties.empty()) return;
    std::map<std::string_view, const DataValue*> waiting;
    for (const ModelProperty* property : properties) waiting[property->name] = &property->value;
    std::vector<std::string> names;
    const auto visit = [&](std::string_view name, const Field& field) {
        const std::string own = names.emplace_back(name);
        try
        {
            if (const auto property = waiting.extract(name)) field.Set(*property.mapped(), DataAuthor::Modeller);
        }
        catch (const Error& cause)
        {
            Warn(actor, own, cause.what());
        }
    };
    VisitFields(FieldOwner::Of(actor), visit);
    for (const Handle<Component>& component : actor.GetComponents<Component>())
        if (!waiting.empty()) VisitFields(FieldOwner::Of(*component), visit);
    for (const auto& property : waiting)
        Warn(actor, std::string(property.first),
             DescribeUnknownField(property.first, names) +
                 (hasClass ? "" : ". To give it a class with fields of its own, use LevelSystem::SpawnAs"));
}

void PropertySetter::Warn(const Actor& actor, const std::string& property, const std::string& cause)
{
    constexpr std::size_t kMostWarnings = 100;
    const std::string name = actor.GetName();
    if (mWarned.size() == kMostWarnings || !mWarned.emplace(NodeName(name).stem, property).second) return;
    Log(LogLevel::Warning, fmt::format(R"(in "{}", the property "{:.80}" of "{}" is not used: {}{})", mFile, property,
                                       name, cause, cause.ends_with('.') ? "" : "."));
}

}  // namespace koro
