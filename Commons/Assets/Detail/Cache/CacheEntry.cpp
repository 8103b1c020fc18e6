#include <koro/Commons/Assets/Detail/Cache/Archive.h>
#include <koro/Commons/Assets/Detail/Cache/CacheEntry.h>
#include <koro/Commons/Assets/Detail/Cache/ImporterVersion.h>
#include <koro/Commons/Assets/Detail/Models/Limits.h>
#include <koro/Commons/Core/Detail/File.h>

#include <fstream>
#include <unordered_map>

namespace koro
{

namespace
{

template <typename T, typename... Types>
concept OneOf = (std::same_as<T, Types> || ...);

/// Records that are copied as they lie. They have no padding, and any bytes at all make one. They are made of numbers
/// of at most 32 bits, so a size_t, whose width differs between systems, does not compile here.
template <typename T>
concept PlainBytes =
    OneOf<T, char, std::uint8_t, std::int32_t, std::uint32_t, float, Vector2, Vector3, Color, Color32, Angle,
          Quaternion, Transform, Affine, Box, UvTransform, Vertex, JointWeights, DetailLevel, SkinJoint>;

static_assert(sizeof(Transform) == 40 && sizeof(Affine) == 48 && sizeof(Box) == 24 && sizeof(Vertex) == 32 &&
                  sizeof(JointWeights) == 24 && sizeof(DetailLevel) == 12 && sizeof(SkinJoint) == 52,
              "every compiler must lay these out alike");

template <typename Archive>
class EntryCodec
{
public:
    explicit EntryCodec(Archive& archive) : mArchive(archive) {}

    template <typename... Fields>
    void operator()(Fields&... fields)
    {
        (Transfer(fields), ...);
    }

private:
    void Transfer(PlainBytes auto& value) { mArchive.Bytes(&value, sizeof value); }

    void TransferHash(std::uint64_t& hash) { mArchive.Bytes(&hash, sizeof hash); }

    /// A bool or an enumeration, whose greatest value is `last`.
    template <typename T>
    void TransferChoice(T& value, T last)
    {
        auto byte = static_cast<std::uint8_t>(value);
        Transfer(byte);
        RequireSoundEntry(byte <= static_cast<std::uint8_t>(last));
        if constexpr (Archive::kReads) value = static_cast<T>(byte);
    }

    void Transfer(bool& value) { TransferChoice(value, true); }

    template <std::ranges::contiguous_range List>
    void Transfer(List& list)
    {
        if constexpr (PlainBytes<typename List::value_type>)
        {
            TransferArray(mArchive, list);
        }
        else
        {
            // It grows only as items are really read.
            const std::size_t count = mArchive.Count(list.size(), 1);
            for (std::size_t i = 0; i < count; ++i) Transfer(Archive::kReads ? list.emplace_back() : list[i]);
        }
    }

    /// A shared record is stored where it is first used, and after that only its number is.
    template <typename Record>
    void Transfer(std::shared_ptr<const Record>& shared)
    {
        auto& known = std::get<std::vector<std::shared_ptr<const Record>>>(mShared);
        const auto next = static_cast<std::uint32_t>(known.size());
        std::uint32_t number = Archive::kReads ? 0 : mNumbers.try_emplace(shared.get(), next).first->second;
        Transfer(number);
        RequireSoundEntry(number <= known.size());
        if (number == known.size())
        {
            known.push_back(Archive::kReads ? std::make_shared<Record>() : shared);
            Transfer(const_cast<Record&>(*known.back()));
        }
        if constexpr (Archive::kReads) shared = known[number];
    }

    void Transfer(CacheDependency& dependency)
    {
        Transfer(dependency.name);
        TransferHash(dependency.hash);
    }

    /// Its pixels are in a file of their own: see StoredImage.h.
    void Transfer(ImportedImage& image)
    {
        Transfer(image.name);
        TransferHash(image.embeddedId);
    }

    void Transfer(Material& material)
    {
        (*this)(material.color, material.specular, material.shininess, material.emission, material.uvTransform,
                material.alphaCutoff, material.doubleSided, material.metallic, material.roughness, material.normalScale,
                material.occlusionStrength, material.mapUvs, material.specularColor);
        TransferChoice(material.shading, Shading::Pbr);
        TransferChoice(material.alphaMode, AlphaMode::Additive);
    }

    void Transfer(MapUvs& uvs)
    {
        TransferChoice(uvs.map, MaterialMap::Occlusion);
        (*this)(uvs.usesSecondUvs, uvs.transform);
    }

    void Transfer(std::optional<Color>& color)
    {
        bool isThere = color.has_value();
        Transfer(isThere);
        if (isThere) Transfer(color ? *color : color.emplace());
    }

    void Transfer(TextureUse& use)
    {
        (*this)(use.image, use.opacityImage);
        TransferChoice(use.sampling.filter, Filter::Nearest);
        TransferChoice(use.sampling.wrapU, Wrap::Mirror);
        TransferChoice(use.sampling.wrapV, Wrap::Mirror);
    }

    void Transfer(std::vector<ClipChannel>& channels)
    {
        // A character has thousands, so they go as one block of numbers.
        constexpr std::size_t kFields = 6;
        std::vector<std::uint32_t> numbers;
        for (const ClipChannel& c : channels)
        {
            numbers.insert(numbers.end(),
                           {static_cast<std::uint32_t>(c.target), static_cast<std::uint32_t>(c.property),
                            static_cast<std::uint32_t>(c.interpolation), c.keyCount, c.firstTime, c.firstValue});
        }
        Transfer(numbers);
        for (std::size_t i = 0; Archive::kReads && i + kFields <= numbers.size(); i += kFields)
        {
            const std::uint32_t* n = &numbers[i];
            channels.push_back({static_cast<int>(n[0]), static_cast<ClipProperty>(n[1]),
                                static_cast<Interpolation>(n[2]), n[3], n[4], n[5]});
        }
    }

    void Transfer(DataValue& value)
    {
        RequireSoundEntry(++mDepth <= kNestingLimit.most);
        TransferChoice(value.kind, DataValue::Kind::Object);
        mArchive.Bytes(&value.number, sizeof value.number);
        mArchive.Bytes(&value.magnitude, sizeof value.magnitude);
        (*this)(value.text, value.items);
        RequireSoundEntry(value.kind != DataValue::Kind::Object || value.items.size() % 2 == 0);
        --mDepth;
    }

    void Transfer(ModelLight& it)
    {
        (*this)(it.node, it.aim, it.color, it.brightness, it.range, it.cone, it.softness);
        TransferChoice(it.kind, ModelLightKind::Sun);
    }

    void Transfer(ModelCamera& it)
    {
        (*this)(it.node, it.aim, it.fieldOfView, it.orthographicHeight, it.nearPlane, it.farPlane);
    }

    void Transfer(ModelProperty& it) { (*this)(it.node, it.name, it.value); }
    void Transfer(MorphTarget& it) { (*this)(it.name, it.positions, it.normals); }
    void Transfer(ModelNode& it) { (*this)(it.name, it.parent, it.local, it.ignoresParentScale, it.isJoint); }
    void Transfer(ModelMorph& it) { (*this)(it.name, it.node, it.weight); }
    void Transfer(ModelSkin& it) { (*this)(it.joints); }
    void Transfer(ClipTargets& it) { (*this)(it.nodes, it.morphs); }
    void Transfer(Clip& it) { (*this)(it.name, it.seconds, it.channels, it.times, it.values, it.targets); }
    void Transfer(PartTextures& it) { (*this)(it.color, it.emission, it.normal, it.metallicRoughness, it.occlusion); }
    void Transfer(Model& it)
    {
        (*this)(it.nodes, it.parts, it.bounds, it.skins, it.morphs, it.clips, it.lights, it.cameras, it.properties);
    }
    void Transfer(ImportedModel& it) { (*this)(it.model, it.partTextures, it.images, it.imageFolder, it.warnings); }

    void Transfer(Mesh& it)
    {
        (*this)(it.vertices, it.colors, it.secondUvs, it.jointWeights, it.morphTargets, it.indices, it.levels,
                it.bounds, it.diagonals);
    }

    void Transfer(ModelPart& it)
    {
        (*this)(it.name, it.mesh, it.material, it.node, it.modelFromMesh, it.materialName, it.skin, it.firstMorph);
    }

    Archive& mArchive;
    std::tuple<std::vector<MeshRef>, std::vector<ClipRef>, std::vector<std::shared_ptr<const ClipTargets>>> mShared;
    std::unordered_map<const void*, std::uint32_t> mNumbers;
    std::size_t mDepth = 0;
};

}  // namespace

std::string WriteCacheEntry(std::vector<CacheDependency> dependencies, const ImportedModel& imported)
{
    ArchiveWriter writer;
    TransferMark(writer, kEntrySignature);
    TransferMark(writer, kImporterVersion);
    // The codec takes what it could change, but with a writer it changes nothing.
    EntryCodec<ArchiveWriter>{writer}(dependencies, const_cast<ImportedModel&>(imported));
    return writer.Finish();
}

std::optional<ImportedModel> ReadCacheEntry(std::istream& stream, std::size_t size,
                                            const std::function<bool(const CacheDependency&)>& isCurrent)
{
    ArchiveReader reader(stream, size);
    TransferMark(reader, kEntrySignature);
    TransferMark(reader, kImporterVersion);
    EntryCodec<ArchiveReader> read(reader);
    std::vector<CacheDependency> dependencies;
    read(dependencies);
    if (!std::ranges::all_of(dependencies, isCurrent)) return std::nullopt;

    ImportedModel imported;
    read(imported);
    reader.Finish();
    CheckCachedModel(imported);
    for (const CacheDependency& dependency : dependencies) imported.model.companionFiles.push_back(dependency.name);
    return imported;
}

std::optional<ImportedModel> ReadEntryFile(const std::string& path,
                                           const std::function<bool(const CacheDependency&)>& isCurrent)
{
    // A small entry then comes in one call to the system. Larger arrays still bypass the buffer.
    constexpr std::streamsize kBufferBytes = 65536;
    const std::unique_ptr<char[]> buffer(new char[kBufferBytes]);  // NOLINT(*-make-unique): which would clear it
    std::ifstream stream;
    stream.rdbuf()->pubsetbuf(buffer.get(), kBufferBytes);
    stream.open(ToPath(path), std::ios::binary);
    const std::streamoff size = stream.rdbuf()->pubseekoff(0, std::ios::end);
    RequireSoundEntry(size >= 0 && stream.seekg(0).good());
    std::optional<ImportedModel> imported = ReadCacheEntry(stream, static_cast<std::size_t>(size), isCurrent);
    if (imported) imported->imageFolder.insert(0, path.substr(0, path.rfind('/') + 1));
    return imported;
}

}  // namespace koro
