#include <koro/Commons/Assets/Detail/Models/TextureStore.h>

namespace koro
{

StoredTexture TextureStore::FindOrCreate(TextureOrigin origin, Sampling sampling,
                                         const std::function<StoredTexture()>& create)
{
    std::unique_lock lock(mMutex);
    // Entries never move or go.
    Entry& entry = mEntries[{std::move(origin), sampling.filter, sampling.wrapU, sampling.wrapV}];
    if (TextureRef alive = entry.texture.lock()) return {std::move(alive), entry.alphaMode};

    lock.unlock();
    StoredTexture created = create();
    lock.lock();
    // Another thread may have been quicker.
    if (TextureRef alive = entry.texture.lock()) return {std::move(alive), entry.alphaMode};
    entry = {created.texture, created.alphaMode};
    ++mCreationCount;
    return created;
}

std::vector<std::pair<TextureOrigin, TextureRef>> TextureStore::ListAlive()
{
    const std::lock_guard lock(mMutex);
    std::vector<std::pair<TextureOrigin, TextureRef>> alive;
    for (const auto& [key, entry] : mEntries)
        if (TextureRef texture = entry.texture.lock()) alive.emplace_back(std::get<TextureOrigin>(key), texture);
    return alive;
}

}  // namespace koro
