// What a MeshComponent draws: meshes with their materials, hung on a tree of nodes. A model is shared and never
// changes. It is in Koro's space (metres, +Y up, +Z forward), whatever file it came from.
//
//     ModelRef knight = GetAssets().LoadModel("knight.glb");
//     ModelRef ball = Model::Create(Primitives::CreateSphere(), {.color = Color::FromHex(0x3366CC)});
#pragma once

#include <koro/Assets/Material.h>
#include <koro/Assets/Mesh.h>
#include <koro/Math/Affine.h>
#include <koro/Math/Box.h>
#include <koro/Math/Transform.h>

#include <memory>
#include <string>
#include <vector>

namespace koro
{

struct ModelNode
{
    std::string name;
    /// An earlier node, or -1.
    int parent = -1;
    Transform local;
};

/// One mesh with one material. Several parts may share a mesh, and a name.
struct ModelPart
{
    std::string name;
    MeshRef mesh;
    Material material;
    int node = 0;
    /// Where the part lies in the pose that was saved. Unused by a skinned part, which its joints place.
    Affine modelFromMesh;
};

struct Model;
using ModelRef = std::shared_ptr<const Model>;

struct Model
{
    /// A model of one part.
    static ModelRef Create(MeshRef mesh, Material material = {});

    std::string name;
    std::vector<ModelNode> nodes;
    std::vector<ModelPart> parts;
    /// Around every part, in the pose that was saved.
    Box bounds;
};

}  // namespace koro
