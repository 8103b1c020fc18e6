// A model taken apart into what each of its actors needs. It is made once for all who spawn that model.
#pragma once

#include <koro/Commons/Assets/Model.h>
#include <koro/Modules/Levels/Detail/NodeName.h>

#include <span>
#include <unordered_map>

namespace koro
{

namespace detail
{
struct Blueprint;
}

struct detail::Blueprint
{
    struct Node
    {
        /// Whether it has a mesh that is more than a point.
        bool IsSubstantial() const { return model && model->bounds.GetSize() != Vector3::Zero(); }

        NodeName name{""};
        /// Relative to its parent's actor. A light's or a camera's faces +Z.
        Transform local{};
        /// Null for none. Copies of a mesh share one.
        ModelRef model{};
        /// If so, the model has a skeleton, whose joints are no actors.
        bool isRig = false;
        bool isSpawned = true;
        /// It or its mesh went into a skeleton's model.
        bool isInRig = false;
        /// Whether there are any, on it or below it, for the body that its suffix asks for to be fitted to.
        bool hasMeshesToFit = false;
        const ModelLight* light = nullptr;
        const ModelCamera* camera = nullptr;
        std::span<const ModelProperty> properties{};
    };

    /// It points into the model.
    explicit Blueprint(const Model& model);

    /// Turns a node's place in the file's terms into its actor's.
    Transform ToActor(const Model& model, std::size_t index, const Transform& local) const;

    /// The nodes of that name and its copies, with or without a suffix.
    std::span<const std::size_t> FindNodes(std::string_view name) const;

    /// With the model's indices.
    std::vector<Node> nodes;
    bool hasLamps = false;
    std::unordered_map<std::string_view, std::vector<std::size_t>> nodesByName;
};

/// Gives each skeleton, with all that it moves and its share of the clips, to the node above it as one model.
/// Returns whether each of the model's parts went into one.
std::vector<bool> ExtractRigs(const Model& model, std::span<Blueprint::Node> nodes);

}  // namespace koro
