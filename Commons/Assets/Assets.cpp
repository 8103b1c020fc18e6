#include <koro/Assets/Assets.h>
#include <koro/Assets/Paths/RecordTable.h>
#include <koro/Assets/Paths/ResolvePath.h>
#include <koro/Core/Files/File.h>

#include <utility>

namespace koro
{

struct Assets::Records
{
    RecordTable<ModelRef> models;
    RecordTable<TextureRef> textures;
};

Assets::Assets(std::string root) : mRoot(std::move(root)), mRecords(std::make_unique<Records>())
{
    // Made absolute now, the root is safe from a later change of working directory.
    const std::filesystem::path folder = std::filesystem::absolute(ToPath(mRoot) / ".").lexically_normal();
    mRoot = ToUtf8(folder.has_filename() ? folder : folder.parent_path());
}

Assets::~Assets() = default;

TextureRef Assets::LoadTexture(std::string_view path)
{
    const auto load = [path](const std::string& file) {
        return Texture::Create(Image::Load(file), {}, std::string(path));
    };
    return mRecords->textures.FindOrLoad(mRoot, path, load);
}

std::string Assets::Resolve(std::string_view path) const
{
    return ResolvePath(mRoot, path);
}

void Assets::ReleaseUnused()
{
    // Models go first, because they hold textures.
    mRecords->models.ReleaseUnused();
    mRecords->textures.ReleaseUnused();
}

}  // namespace koro
