#include <koro/Assets/Import/TextureStore.h>

namespace koro
{

StoredTexture TextureStore::FindOrCreate(std::string key, Sampling sampling,
                                         const std::function<StoredTexture()>& create)
{
    key += {static_cast<char>(sampling.filter), static_cast<char>(sampling.wrapU), static_cast<char>(sampling.wrapV)};
    std::unique_lock lock(mMutex);
    Entry& entry = mEntries[key];  // Entries never move or go.
    if (TextureRef alive = entry.texture.lock()) return {std::move(alive), entry.alphaMode};

    lock.unlock();
    StoredTexture created = create();
    lock.lock();
    // Another thread may have been quicker.
    if (TextureRef alive = entry.texture.lock()) return {std::move(alive), entry.alphaMode};
    entry = {created.texture, created.alphaMode};
    return created;
}

}  // namespace koro
