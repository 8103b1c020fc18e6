// The textures that are alive, so that models and games which use the same image in the same way share one.
// It holds none of them itself. Any thread may use it.
#pragma once

#include <koro/Assets/Material.h>

#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>

namespace koro
{

struct StoredTexture
{
    TextureRef texture;
    /// How its alpha is best drawn. Worked out only for a texture that is made with an opacity image.
    AlphaMode alphaMode = AlphaMode::Opaque;
};

class TextureStore
{
public:
    /// `key` says where the pixels come from: for a file, its canonical path. `create` runs with no lock held, and may
    /// throw.
    StoredTexture FindOrCreate(std::string key, Sampling sampling, const std::function<StoredTexture()>& create);

private:
    struct Entry
    {
        std::weak_ptr<Texture> texture;
        AlphaMode alphaMode = AlphaMode::Opaque;
    };

    std::mutex mMutex;
    std::unordered_map<std::string, Entry> mEntries;
};

}  // namespace koro
