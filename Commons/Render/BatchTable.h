// Works out, once for each look, which draw calls its parts belong to. A batch is what instances must have in common
// to be drawn together: a mesh, and a material apart from its colour and its texture's layer.
#pragma once

#include <koro/Commons/Render/GpuMesh.h>
#include <koro/Commons/Render/Instance.h>
#include <koro/Commons/Render/MeshProgram.h>
#include <koro/Commons/Render/SizeClass.h>
#include <koro/Commons/Render/TextureArrays.h>
#include <koro/Commons/Scene/Detail/DrawnTransforms.h>
#include <koro/Commons/Scene/Detail/LookTable.h>

#include <map>

namespace koro
{

using BatchId = std::uint32_t;

struct BatchKey
{
    MeshRef mesh;
    /// White, and with no colour texture.
    Material material;
    std::shared_ptr<TextureArray> colorTextures;
    bool isSkinned = false;

    bool operator==(const BatchKey&) const = default;
};

struct Batch : BatchKey
{
    GpuMesh* geometry = nullptr;
    /// For the scene's lighting as it is now. The last two draw into the sun's and the lamps' shadow maps, and are null
    /// if there is no such shadow.
    mutable MeshProgram* program = nullptr;
    mutable MeshProgram* depthProgram = nullptr;
    mutable MeshProgram* lampProgram = nullptr;
    MeshProgram::PackedMaterial packedMaterial{};
    /// The detail level to draw at each size on screen.
    std::array<std::uint8_t, kSizeClassCount> levels{};
};

/// One visible part of a look.
struct BatchedPart
{
    InstanceLook MakeLook(LinearTint tint, int renderLayer) const
    {
        return {isWhite ? tint : tint * color, layer, static_cast<std::uint32_t>(renderLayer) << 24};
    }
    Affine Place(const Affine& worldFromModel) const
    {
        return isOffset ? worldFromModel * modelFromMesh.worldFromLocal : worldFromModel;
    }
    /// The same with no matrix, or null if it takes one. It may be kept in `room`.
    const Transform* Place(const Transform* worldFromModel, Transform& room) const
    {
        if (!worldFromModel || !isOffset) return worldFromModel;
        if (!offset || !CanCompose(*worldFromModel, *offset)) return nullptr;
        Compose(room, *worldFromModel, *offset);
        return &room;
    }

    BatchId batch = 0;
    std::uint32_t layer = 0;
    LinearTint color;
    bool isWhite = true;
    bool isTranslucent = false;
    bool isLit = false;
    bool hasChangingHoles = false;
    /// False if modelFromMesh changes nothing.
    bool isOffset = false;
    Placement modelFromMesh;
    /// The same, unless it is sheared.
    std::optional<Transform> offset;
    /// In the mesh's space, and in the model's.
    Sphere bounds;
    Sphere boundsInModel;
};

struct BatchedLook
{
    /// In the model's space.
    Sphere bounds;
    /// Whether it is one opaque part, for which the look's own bounds will do. Then `only` is that part.
    bool isSimple = false;
    /// Whether it is skinned, morphed or animated, and so drawn by PosedParts.
    bool isPosed = false;
    /// Whether its shape may change while its actor rests: it is posed, or has a custom shader or changing holes.
    bool isRestless = false;
    BatchedPart only;
    std::vector<BatchedPart> parts;
    std::uint64_t version = 0;
};

class BatchTable
{
public:
    explicit BatchTable(const GlInfo& gl);

    /// Catches up with new and freed looks, changed textures and lighting, uploading and compiling what they need.
    void Update(const LookTable& looks, SceneFeatures features);

    /// Compiles what those models would need in their own materials, under the lighting of the last Update.
    void WarmUp(std::span<const ModelRef> models);

    const BatchedLook& GetLook(LookId id) const { return mLooks[id]; }
    const Batch& GetBatch(BatchId id) const { return mBatches[id]; }
    /// One more than the largest id.
    std::size_t GetBatchCapacity() const { return mBatches.size(); }
    /// Rises when the parts of looks that are in use have changed.
    std::uint32_t GetEra() const { return mEra; }

private:
    using Programs = std::map<std::string, MeshProgram>;  // by features

    struct CustomPrograms
    {
        explicit CustomPrograms(const CustomShader& shader) : version(shader.version) {}

        std::uint32_t version;
        Programs programs;
    };

    void RecompileEditedShaders();
    BatchedLook BatchLook(const Look& look);
    BatchedPart BatchPart(const ModelPart& part, const Material& material);
    Batch MakeBatch(const BatchKey& key, const Material& material);
    void ChoosePrograms(const Batch& batch, SceneFeatures features);
    /// For a Batch's three.
    std::array<MeshProgram*, 3> Compile(const MeshProgram::Subject& subject, const Material& material,
                                        Sampling sampling, SceneFeatures features);

    const GlInfo& mGl;
    AssetCache<Mesh, GpuMesh> mMeshes;
    TextureArrays mOpaqueTextures;
    TextureArrays mAlphaTextures;
    Programs mOwnPrograms;
    AssetCache<CustomShader, CustomPrograms> mCustomPrograms;

    InternTable<Batch> mBatches;
    std::vector<BatchedLook> mLooks;
    std::uint64_t mLooksVersion = 0;
    std::uint32_t mEra = 0;
    SceneFeatures mFeatures;
};

}  // namespace koro
