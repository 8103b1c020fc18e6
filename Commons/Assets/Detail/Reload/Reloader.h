// Reads an Assets' files again when they are saved. A file that cannot be read leaves its asset as it was.
//
// A texture, a shader or a record changes in place. A model never changes, so a new one takes the old one's name.
#pragma once

#include <koro/Commons/Assets/Assets.h>
#include <koro/Commons/Assets/Detail/Reload/FileWatcher.h>

namespace koro
{

class Reloader
{
public:
    /// What needs a scene. If either throws, the reload has failed.
    struct Hooks
    {
        /// Only drawing shows whether a shader is sound.
        std::function<void()> tryShaders;
        std::function<void(const ModelRef& from, const ModelRef& to)> swapModel;
        /// For each clip of a model file, and for each copy of it that was bound to another model.
        std::function<void(const ClipRef& from, const ClipRef& to)> swapClip;
    };

    explicit Reloader(Assets& assets);
    Reloader(const Reloader&) = delete;
    Reloader& operator=(const Reloader&) = delete;

    /// `seconds` is the time since the last call.
    void Update(double seconds, const Hooks& hooks);
    /// By file, for those whose latest reload failed.
    const std::map<std::string, std::string>& GetErrors() const { return mErrors; }

private:
    /// Gives the path from which a listed file is to be read.
    using Locate = std::function<std::string(const std::string& file)>;

    /// One asset, as far as reloading goes.
    struct Item
    {
        /// The first is the one that errors are filed under.
        std::vector<std::string> files;
        std::function<void(const Locate&, const Hooks&)> reload;
    };

    std::vector<Item> ListItems();
    std::size_t CountChanges() const;
    /// Nothing if no file can have joined or left the list since the last call.
    std::optional<std::vector<std::string>> ListFiles();
    void ReloadModel(const std::string& file, const Locate& locate, const Hooks& hooks);
    void SwapClips(const Model& before, const Model& after, const Hooks& hooks);
    void ReloadShaderFile(ShaderFile& file, const std::string& path, const Hooks& hooks);

    Assets& mAssets;
    FileWatcher mWatcher;
    std::map<std::string, std::string> mErrors;
    /// What CountChanges gave when the files were last listed.
    std::size_t mListedChanges = 0;
};

}  // namespace koro
