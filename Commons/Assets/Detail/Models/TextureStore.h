// The textures that are alive, so that models and games which use the same image in the same way share one.
// It holds none of them itself. Any thread may use it.
#pragma once

#include <koro/Commons/Assets/Material.h>

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <string>

namespace koro
{

struct StoredTexture
{
    TextureRef texture;
    /// How its alpha is best drawn. Worked out only for a texture that is made with an opacity image.
    AlphaMode alphaMode = AlphaMode::Opaque;
};

/// Where a texture's pixels come from. A file is named by its canonical path.
struct TextureOrigin
{
    std::string color;
    /// The image that becomes its alpha, if any.
    std::string opacity{};
    /// Whether its EXIF data turned it. That never happens for a model, whose coordinates fit the pixels as stored.
    bool isTurned = false;

    auto operator<=>(const TextureOrigin&) const = default;  // NOLINT(modernize-use-nullptr): the 0 of <=>
};

class TextureStore
{
public:
    /// `create` runs with no lock held, and may throw.
    StoredTexture FindOrCreate(TextureOrigin origin, Sampling sampling, const std::function<StoredTexture()>& create);

    std::vector<std::pair<TextureOrigin, TextureRef>> ListAlive();
    /// It never falls, so it tells whether anything is new.
    std::size_t CountCreations() const { return mCreationCount; }

private:
    struct Entry
    {
        std::weak_ptr<Texture> texture;
        AlphaMode alphaMode = AlphaMode::Opaque;
    };

    std::mutex mMutex;
    std::map<std::tuple<TextureOrigin, Filter, Wrap, Wrap>, Entry> mEntries;
    std::atomic<std::size_t> mCreationCount = 0;
};

}  // namespace koro
