#include <koro/Modules/Levels/Detail/Blueprint.h>

#include <koro/Commons/Assets/PosedVertices.h>
#include <koro/Commons/Core/Log.h>

#include <fmt/core.h>

#include <algorithm>

namespace koro
{
namespace
{

/// The parts on one node, as a model whose origin is that node's.
ModelRef MakeNodeModel(const Model& whole, std::span<const ModelPart* const> parts)
{
    const auto model = std::make_shared<Model>();
    model->name = whole.name + ": " + parts[0]->name;
    model->nodes.push_back({.name = parts[0]->name, .local = {}});
    for (const ModelPart* source : parts)
    {
        ModelPart& part = model->parts.emplace_back(*source);
        part.node = part.firstMorph = 0;
        part.modelFromMesh = {};
        model->bounds.Include(part.mesh->bounds);
        for (std::size_t i = model->morphs.size(); i < part.mesh->morphTargets.size(); ++i)
            model->morphs.emplace_back(whole.morphs[static_cast<std::size_t>(source->firstMorph) + i]).node = 0;
    }
    std::vector<Vector3> positions;
    for (std::size_t i = 0; i < parts.size() && !model->morphs.empty(); ++i)
    {
        ComputePosedVertices(*model, model->parts[i], std::array{Affine()}, GetSavedWeights(model->morphs), positions);
        for (const Vector3& position : positions) model->bounds.Include(position);
    }
    return model;
}

bool ShowsSame(const Model& model, std::span<const ModelPart* const> parts)
{
    const auto isSame = [](const ModelPart& a, const ModelPart* b) {
        return a.mesh == b->mesh && a.material == b->material;
    };
    return model.morphs.empty() &&
           std::equal(model.parts.begin(), model.parts.end(), parts.begin(), parts.end(), isSame);
}

/// No mesh shares a node with a light or a camera. But a skeleton may hang on one, and its model must not be turned.
Quaternion GetAim(const Blueprint::Node& node)
{
    return node.isRig ? Quaternion() : node.camera ? node.camera->aim : node.light ? node.light->aim : Quaternion();
}

/// A body takes in the meshes below it, down to any node that has a suffix of its own.
void FindMeshesToFit(const Model& model, std::span<Blueprint::Node> nodes)
{
    std::vector<bool> hasMeshes(nodes.size());
    for (std::size_t i = nodes.size(); i-- > 0;)
    {
        Blueprint::Node& node = nodes[i];
        const Solidity solidity = node.name.solidity;
        if (!node.isSpawned || !(hasMeshes[i] || node.IsSubstantial())) continue;
        node.hasMeshesToFit = solidity == Solidity::Trigger ? node.IsSubstantial() : solidity > Solidity::None;
        if (const int parent = model.nodes[i].parent; parent >= 0 && solidity == Solidity::Unsaid)
            hasMeshes[static_cast<std::size_t>(parent)] = true;
    }
}

}  // namespace

Blueprint::Blueprint(const Model& model) : nodes(model.nodes.size())
{
    const auto at = [this](int index) -> Node& { return nodes.at(static_cast<std::size_t>(index)); };
    for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].name = NodeName(model.nodes[i].name);
    const std::vector<bool> isInRig = ExtractRigs(model, nodes);
    std::vector<std::vector<const ModelPart*>> partsByNode(nodes.size());
    for (std::size_t i = 0; i < model.parts.size(); ++i)
        if (!isInRig[i]) partsByNode.at(static_cast<std::size_t>(model.parts[i].node)).push_back(&model.parts[i]);

    std::unordered_map<std::uint64_t, ModelRef> shared;
    for (std::size_t i = 0; i < nodes.size(); ++i)
    {
        const std::vector<const ModelPart*>& parts = partsByNode[i];
        if (parts.empty()) continue;
        ModelRef& known = shared[GetHash(parts[0]->material) ^ std::hash<const Mesh*>()(parts[0]->mesh.get())];
        if (!known || !ShowsSame(*known, parts)) known = MakeNodeModel(model, parts);
        nodes[i].model = known;
    }

    for (const ModelLight& light : model.lights) at(light.node).light = &light;
    for (const ModelCamera& camera : model.cameras) at(camera.node).camera = &camera;
    for (const ModelProperty& property : model.properties)
    {
        std::span<const ModelProperty>& list = at(property.node).properties;
        list = {list.empty() ? &property : list.data(), list.size() + 1};
    }
    for (std::size_t i = 0; i < nodes.size(); ++i)
    {
        const ModelNode& source = model.nodes[i];
        Node& node = nodes[i];
        node.local = ToActor(model, i, source.local);
        const NodeName& name = node.name;
        if (name.solidity == Solidity::LeftOut || (source.parent >= 0 && !at(source.parent).isSpawned))
            node.isSpawned = false;
        hasLamps = hasLamps || (node.isSpawned && node.light);
        for (const std::string_view alias : {std::string_view(source.name), name.original, name.stem})
            if (std::vector<std::size_t>& list = nodesByName[alias]; list.empty() || list.back() != i)
                list.push_back(i);
        if (node.light && node.isInRig && !node.isSpawned)
            Log(LogLevel::Warning,
                fmt::format(R"(in "{}", the lamp "{}" is not used, as it hangs on a bone. Spawn one )"
                            "under AnimatorComponent::GetJoint.",
                            model.name, source.name));
    }
    FindMeshesToFit(model, nodes);
}

std::span<const std::size_t> Blueprint::FindNodes(std::string_view name) const
{
    const auto found = nodesByName.find(name);
    return found == nodesByName.end() ? std::span<const std::size_t>() : found->second;
}

Transform Blueprint::ToActor(const Model& model, std::size_t index, const Transform& local) const
{
    const ModelNode& source = model.nodes[index];
    const auto parent = static_cast<std::size_t>(source.parent);
    const Quaternion aim = GetAim(nodes[index]), parentAim = source.parent < 0 ? Quaternion() : GetAim(nodes[parent]);
    Transform placed = local;
    if (source.ignoresParentScale && source.parent >= 0)
        placed.scale /= Max(Abs(model.nodes[parent].local.scale), Vector3::One() * 1e-12f);
    if (aim != Quaternion()) placed = Decompose(placed.ToAffine() * Transform{.rotation = aim}.ToAffine());
    if (parentAim == Quaternion()) return placed;
    return {Conjugate(parentAim) * placed.position, Conjugate(parentAim) * placed.rotation, placed.scale};
}

}  // namespace koro
