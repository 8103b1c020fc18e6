#include <koro/Commons/Assets/Detail/Reload/Reloader.h>

#include <koro/Commons/Assets/Detail/Codec/ImageCodec.h>
#include <koro/Commons/Assets/Detail/Models/AttachTextures.h>
#include <koro/Commons/Assets/Detail/Paths/Records.h>
#include <koro/Commons/Core/Detail/Paths.h>
#include <koro/Commons/Core/Error.h>
#include <koro/Commons/Core/Log.h>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace koro
{
namespace
{

/// None if any of its pixels are not from a file.
std::vector<std::string> ListImageFiles(const TextureOrigin& origin)
{
    std::vector<std::string> files{origin.color, origin.opacity};
    std::erase(files, "");
    const auto isFile = [](const std::string& file) { return ToPath(file).is_absolute() || IsOnShare(ToPath(file)); };
    return std::ranges::all_of(files, isFile) ? files : std::vector<std::string>();
}

template <class Locate>
Image ReadImageAgain(const TextureOrigin& origin, const Locate& locate)
{
    const auto load = [&](const std::string& file) {
        const std::string path = locate(file);
        return origin.isTurned ? Image::Load(path) : DecodeImageFile(ReadFile(path), path);
    };
    std::optional<Image> color;
    if (!origin.color.empty()) color = load(origin.color);
    if (color && (origin.opacity.empty() || origin.opacity == origin.color)) return std::move(*color);
    return AddOpacity(std::move(color), load(origin.opacity));
}

}  // namespace

Reloader::Reloader(Assets& assets) : mAssets(assets), mWatcher(assets.GetRoot(), [this] { return ListFiles(); }) {}

std::vector<Reloader::Item> Reloader::ListItems()
{
    Assets::Records& records = *mAssets.mRecords;
    std::vector<Item> items;
    for (const auto& entry : records.textureStore.ListAlive())
        items.push_back({ListImageFiles(entry.first), [entry](const Locate& locate, const Hooks&) {
                             entry.second->SetImage(ReadImageAgain(entry.first, locate));
                         }});

    for (const auto& entry : records.models.GetAll())
    {
        Item& item = items.emplace_back(Item{{entry.first}, [this, &entry](const Locate& locate, const Hooks& hooks) {
                                                 ReloadModel(entry.first, locate, hooks);
                                             }});
        item.files.insert(item.files.end(), entry.second->companionFiles.begin(), entry.second->companionFiles.end());
    }

    for (const auto& entry : records.shaderFiles.GetAll())
        items.push_back({{entry.first}, [this, &entry](const Locate& locate, const Hooks& hooks) {
                             ReloadShaderFile(*entry.second, locate(entry.first), hooks);
                         }});

    for (auto& [type, others] : records.others)
        for (const auto& entry : others.table.GetAll())
            items.push_back({{entry.first}, [reread = others.reread, &entry](const Locate& locate, const Hooks&) {
                                 reread(entry.second.get(), locate(entry.first));
                             }});
    return items;
}

std::size_t Reloader::CountChanges() const
{
    Assets::Records& records = *mAssets.mRecords;
    std::size_t count = mAssets.mReloadCount + records.textureStore.CountCreations() + records.textures.CountChanges() +
                        records.models.CountChanges() + records.shaderFiles.CountChanges();
    for (const auto& [type, others] : records.others) count += others.table.CountChanges();
    return count;
}

std::optional<std::vector<std::string>> Reloader::ListFiles()
{
    const std::size_t changes = CountChanges();
    if (std::exchange(mListedChanges, changes) == changes && mErrors.empty()) return std::nullopt;

    std::vector<std::string> files;
    for (Item& item : ListItems()) std::ranges::move(item.files, std::back_inserter(files));
    // An error goes with its asset.
    std::erase_if(mErrors, [&](const auto& error) { return std::ranges::count(files, error.first) == 0; });
    return files;
}

void Reloader::Update(double seconds, const Hooks& hooks)
{
    const std::set<std::string> changes = mWatcher.Poll(seconds);
    if (changes.empty()) return;
    for (const Item& item : ListItems())
    {
        const auto hasChanged = [&](const std::string& file) { return changes.contains(file); };
        const Locate findOriginal = [this](const std::string& file) { return mWatcher.FindOriginal(file); };
        const bool isOriginal = std::ranges::any_of(item.files, hasChanged, findOriginal);
        if (!isOriginal && std::ranges::none_of(item.files, hasChanged)) continue;
        const Locate locate = isOriginal ? findOriginal : std::identity();
        try
        {
            item.reload(locate, hooks);
            mErrors.erase(item.files.front());
            ++mAssets.mReloadCount;
            Log(LogLevel::Notice, fmt::format("reloaded \"{}\".", locate(item.files.front())));
        }
        catch (const std::exception& error)
        {
            mErrors[item.files.front()] = error.what();
            Log(LogLevel::Warning, fmt::format("the last good version stays in use. {}", error.what()));
        }
    }
}

void Reloader::ReloadModel(const std::string& file, const Locate& locate, const Hooks& hooks)
{
    Assets::Records& records = *mAssets.mRecords;
    const ModelRef before = records.models.GetAll().at(file);
    const ModelRef after = records.ReadModelFile(locate(file));
    if (after->parts.empty() && !before->parts.empty())
        throw Error(fmt::format("\"{}\" no longer has a mesh. Export it again with one.", locate(file)));
    hooks.swapModel(before, after);
    SwapClips(*before, *after, hooks);
    records.models.GetAll().at(file) = after;
}

void Reloader::SwapClips(const Model& before, const Model& after, const Hooks& hooks)
{
    for (std::size_t i = 0; i < before.clips.size(); ++i)
    {
        // Names may repeat, and a file's only clip is known by the file's name.
        const auto isNamesake = [&](const ClipRef& clip) { return clip->name == before.clips[i]->name; };
        const bool isOnlyClip = before.clips.size() == 1 && after.clips.size() == 1;
        const bool hasStayed = isOnlyClip || (i < after.clips.size() && isNamesake(after.clips[i]));
        const auto newer = hasStayed ? after.clips.begin() + static_cast<std::ptrdiff_t>(i)
                                     : std::ranges::find_if(after.clips, isNamesake);
        if (newer == after.clips.end()) continue;
        hooks.swapClip(before.clips[i], *newer);
        for (const auto& [pair, bound] : mAssets.mRecords->boundClips)
            if (pair.first == &before && i < bound.clips.size()) hooks.swapClip(bound.clips[i], *newer);
    }
}

void Reloader::ReloadShaderFile(ShaderFile& file, const std::string& path, const Hooks& hooks)
{
    const auto exchange = [&](ShaderFile other) {
        for (const auto& [stages, shader] : mAssets.mRecords->shaders)
        {
            if (stages.first.get() == &file) shader->vertex = other;
            if (stages.second.get() == &file) shader->fragment = other;
            if (stages.first.get() == &file || stages.second.get() == &file) ++shader->version;
        }
        return std::exchange(file, std::move(other));
    };
    const ShaderFile lastGood = exchange({path, ReadTextFile(path)});
    try
    {
        hooks.tryShaders();
    }
    catch (...)
    {
        exchange(lastGood);
        throw;
    }
}

}  // namespace koro
