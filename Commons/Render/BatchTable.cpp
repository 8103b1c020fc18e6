#include <koro/Commons/Render/BatchTable.h>

#include <koro/Commons/Core/Detail/Hash.h>

namespace koro
{
namespace
{

bool IsTextured(const Material& material)
{
    return material.texture && material.shading != Shading::Flat;
}

Sphere GetMeshSphere(const Mesh& mesh)
{
    return {mesh.bounds.GetCenter(), Length(mesh.bounds.GetSize()) / 2};
}

std::optional<Transform> FindTransform(const Affine& matrix)
{
    const Transform parts = Decompose(matrix);
    const Affine again = parts.ToAffine();
    for (int axis = 0; axis < 3; ++axis)
        if (!(Distance(again.GetColumn(axis), matrix.GetColumn(axis)) <= 1e-5f * std::abs(parts.scale[axis])))
            return std::nullopt;
    return parts;
}

/// For each size on screen, the coarsest level whose error stays under two pixels. That error is the worst
/// vertex's, in the worst direction, so most of an outline moves far less.
std::array<std::uint8_t, kSizeClassCount> ChooseLevels(const Mesh& mesh, const Material& material)
{
    const float radius = GetMeshSphere(mesh).radius;
    std::array<std::uint8_t, kSizeClassCount> levels{};
    if (material.HasVertexShader()) return levels;  // waves need the vertices that a flat sea could do without
    for (std::size_t size = 0; size + 1 < levels.size(); ++size)  // the last class has no upper limit
        while (levels[size] + 1U < mesh.levels.size() &&
               mesh.levels[levels[size] + 1U].error * GetLargestPixelRadius(size) < 2 * radius)
            ++levels[size];
    return levels;
}

/// Koro's two output functions put a mesh into its lamp's own tile of the map. Without them it would spoil others.
bool FitsLampMaps(const Material& material)
{
    if (!material.shader) return true;
    const std::string &vertex = material.shader->vertex.text, &fragment = material.shader->fragment.text;
    return vertex.find("gl_Position") == std::string::npos &&
           (fragment.empty() || fragment.find("WriteColor") != std::string::npos);
}

}  // namespace

BatchTable::BatchTable(const GlInfo& gl)
    : mGl(gl), mOpaqueTextures(gl, Encoding::Color), mAlphaTextures(gl, Encoding::ColorTimesAlpha)
{
}

void BatchTable::Update(const LookTable& looks, SceneFeatures features)
{
    mMeshes.Sweep();
    mCustomPrograms.Sweep();
    RecompileEditedShaders();
    const bool opaqueMoved = mOpaqueTextures.Refresh();
    const bool texturesMoved = mAlphaTextures.Refresh() || opaqueMoved;

    if (features != mFeatures)
    {
        for (std::size_t id = 0; id < mBatches.size(); ++id)
            if (mBatches[id].mesh) ChoosePrograms(mBatches[id], features);
        mFeatures = features;
    }

    const InternTable<Look>& all = looks.GetAll();
    if (all.GetVersion() == mLooksVersion && !texturesMoved) return;
    mEra += texturesMoved;
    mLooks.resize(all.size());
    for (std::size_t id = 0; id < all.size(); ++id)
    {
        if (mLooks[id].version == all.GetVersion(id) && !texturesMoved) continue;
        const BatchedLook old = std::exchange(mLooks[id], BatchLook(all[id]));
        mLooks[id].version = all.GetVersion(id);
        for (const BatchedPart& part : old.parts) mBatches.Release(part.batch);
    }
    mBatches.Collect();
    mLooksVersion = all.GetVersion();
}

void BatchTable::RecompileEditedShaders()
{
    mCustomPrograms.ForEach([this](const CustomShader& shader, CustomPrograms& compiled) {
        if (compiled.version == shader.version) return;
        for (auto& [features, program] : compiled.programs) program = MeshProgram(mGl, &shader, features);
        compiled.version = shader.version;
    });
}

BatchedLook BatchTable::BatchLook(const Look& look)
{
    BatchedLook batched;
    batched.bounds = look.bounds;
    for (std::size_t i = 0; i < look.parts.size(); ++i)
        if (look.parts[i].visible) batched.parts.push_back(BatchPart(look.model->parts[i], look.parts[i].material));
    const auto bends = [](const ModelPart& part) { return part.skin >= 0 || !part.mesh->morphTargets.empty(); };
    batched.isPosed = look.model && (look.reach > 0 || std::ranges::any_of(look.model->parts, bends));
    const auto hasShader = [](const PartLook& part) { return part.material.shader != nullptr; };
    batched.isRestless = batched.isPosed || std::ranges::any_of(look.parts, hasShader) ||
                         std::ranges::any_of(batched.parts, &BatchedPart::hasChangingHoles);
    if (batched.isPosed || look.parts.size() != 1 || batched.parts.empty()) return batched;

    // Detail is chosen by the size of the bounds, so the look's may stand in for the part's only if no smaller.
    const BatchedPart& only = batched.only = batched.parts.front();
    batched.isSimple = !only.isTranslucent && only.modelFromMesh.stretch > 0 &&
                       look.bounds.radius >= 0.99f * only.bounds.radius * only.modelFromMesh.stretch;
    return batched;
}

BatchedPart BatchTable::BatchPart(const ModelPart& part, const Material& material)
{
    BatchedPart batched;
    BatchKey key{part.mesh, material, nullptr, part.skin >= 0};
    key.material.color = Color::White();
    key.material.texture = nullptr;
    if (IsTextured(material))
    {
        TextureArrays& arrays = material.alphaMode == AlphaMode::Opaque ? mOpaqueTextures : mAlphaTextures;
        const TextureArrays::Place& place = arrays.Get(material.texture);
        key.colorTextures = place.array;
        batched.layer = place.layer;
        batched.hasChangingHoles = place.isEdited && material.alphaMode != AlphaMode::Opaque;
    }

    // A cut-out's alpha moves its edge; it does not fade it.
    const bool isCutout = material.alphaMode == AlphaMode::Cutout;
    if (isCutout) key.material.alphaCutoff /= std::max(material.color.a, 1e-6f);
    batched.color = LinearTint::From(isCutout ? material.color.WithAlpha(1) : material.color);
    batched.isWhite = batched.color == LinearTint{};
    batched.isTranslucent = IsBlended(material) || !batched.color.IsOpaque();
    batched.isLit = material.IsLit();

    batched.isOffset = part.modelFromMesh != Affine::Identity();
    batched.modelFromMesh = Placement::From(part.modelFromMesh);
    batched.offset = FindTransform(part.modelFromMesh);
    batched.bounds = GetMeshSphere(*part.mesh);
    batched.bounds.radius += material.GetBoundsMargin() / Max(std::abs(batched.modelFromMesh.stretch), 1e-9f);
    batched.boundsInModel = PlaceSphere(batched.modelFromMesh, batched.bounds);

    const std::uint64_t hash = Hasher().Add(key.mesh).Add(key.colorTextures).Add(GetHash(key.material)).value;
    batched.batch = mBatches.Acquire(key, hash, [&] { return MakeBatch(key, material); });
    return batched;
}

Batch BatchTable::MakeBatch(const BatchKey& key, const Material& material)
{
    Batch batch{key,
                &mMeshes.Get(key.mesh, mGl, *key.mesh),
                nullptr,
                nullptr,
                nullptr,
                MeshProgram::PackMaterial(key.material),
                ChooseLevels(*key.mesh, material)};
    ChoosePrograms(batch, mFeatures);
    return batch;
}

void BatchTable::ChoosePrograms(const Batch& batch, SceneFeatures features)
{
    const auto programs = Compile({*batch.mesh, batch.isSkinned, batch.colorTextures != nullptr}, batch.material,
                                  batch.colorTextures ? batch.colorTextures->GetSampling() : Sampling{}, features);
    batch.program = programs[0];
    batch.depthProgram = programs[1];
    batch.lampProgram = programs[2];
}

void BatchTable::WarmUp(std::span<const ModelRef> models)
{
    for (const ModelRef& model : models)
        for (const ModelPart& part : model->parts)
            Compile({*part.mesh, part.skin >= 0, IsTextured(part.material)}, part.material,
                    part.material.texture ? part.material.texture->GetSampling() : Sampling{}, mFeatures);
}

std::array<MeshProgram*, 3> BatchTable::Compile(const MeshProgram::Subject& subject, const Material& material,
                                                Sampling sampling, SceneFeatures features)
{
    Programs& programs =
        material.shader ? mCustomPrograms.Get(material.shader, *material.shader).programs : mOwnPrograms;
    const auto compile = [&](const std::string& lines) {
        return &programs.try_emplace(lines, mGl, material.shader.get(), lines).first->second;
    };
    const bool casts = material.castsShadow && material.alphaMode != AlphaMode::Additive;
    const auto compileDepth = [&](bool isForLamp) {
        return compile(MeshProgram::DescribeDepthFeatures(subject, material, isForLamp));
    };
    const bool readsEdges = mGl.samples > 1 && (subject.isTextured || material.emissionTexture || material.shader);
    const std::string slack = sampling.filter == Filter::Linear ? "0.5" : "0.0";
    std::string filtering = readsEdges ? "#define KORO_MULTISAMPLED " + slack + "\n" : "";
    if (const int taps = CountSlantTaps(mGl, sampling); subject.isTextured && taps > 1)
        filtering += "#define KORO_SLANT_TAPS " + std::to_string(taps) + "\n";
    return {compile(filtering + MeshProgram::DescribeFeatures(subject, material, features)),
            casts && features.shadows ? compileDepth(false) : nullptr,
            casts && features.lampShadows && FitsLampMaps(material) ? compileDepth(true) : nullptr};
}

}  // namespace koro
