// Loads models and textures, each file once. The World owns it, and it is for the game's thread only.
// Loading again costs one hash look-up, so every actor may ask for its own model in its constructor.
//
//     ModelRef dice = GetAssets().LoadModel("dice.fbx");
//     TextureRef banner = GetAssets().LoadTexture("ui/start.png");
#pragma once

#include <koro/Assets/Model.h>
#include <koro/Assets/Texture.h>

#include <memory>
#include <string>
#include <string_view>

namespace koro
{

class Assets
{
public:
    /// `root` is the folder that relative paths start from. In a game it is Assets/ beside the executable.
    explicit Assets(std::string root);
    ~Assets();
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;

    /// A path is relative to the root, or absolute. Backslashes work; letter case must match on every system.
    /// These throw if the file is missing or unreadable, and never return null.
    ModelRef LoadModel(std::string_view path);
    TextureRef LoadTexture(std::string_view path);

    /// The absolute path of an existing file or folder, for data of your own. Throws as the loaders do.
    std::string Resolve(std::string_view path) const;
    /// Absolute, with forward slashes.
    const std::string& GetRoot() const { return mRoot; }

    /// Frees every model and texture that nothing else holds, as between levels. The next load reads its file again.
    void ReleaseUnused();

private:
    struct Records;

    std::string mRoot;
    std::unique_ptr<Records> mRecords;
};

}  // namespace koro
