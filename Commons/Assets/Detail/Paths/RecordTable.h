// The records loaded so far, one for each file however its path was spelt.
#pragma once

#include <koro/Commons/Assets/Detail/Paths/ResolvePath.h>
#include <koro/Commons/Core/Detail/File.h>

#include <string>
#include <string_view>
#include <unordered_map>

namespace koro
{

/// `Ref` is a shared pointer.
template <class Ref>
class RecordTable
{
public:
    /// Calls `load(absolutePath)` only for a new file. If it throws, nothing is remembered.
    template <class Load>
    const Ref& FindOrLoad(std::string_view root, std::string_view path, const Load& load)
    {
        if (const auto known = mBySpelling.find(path); known != mBySpelling.end()) return *known->second;

        const std::string absolutePath = ResolvePath(root, path);
        const std::string file = GetCanonicalPath(absolutePath);

        auto record = mByFile.find(file);
        if (record == mByFile.end())
        {
            record = mByFile.emplace(file, load(absolutePath)).first;
            ++mChangeCount;
        }
        mBySpelling.emplace(path, &record->second);
        return record->second;
    }

    bool Contains(std::string_view absolutePath) const { return mByFile.contains(GetCanonicalPath(absolutePath)); }

    /// By canonical path. A record may be replaced.
    std::unordered_map<std::string, Ref>& GetAll() { return mByFile; }

    /// How many records have been loaded or released.
    std::size_t CountChanges() const { return mChangeCount; }

    void ReleaseUnused()
    {
        std::erase_if(mBySpelling, [](const auto& entry) { return entry.second->use_count() == 1; });
        mChangeCount += std::erase_if(mByFile, [](const auto& entry) { return entry.second.use_count() == 1; });
    }

private:
    /// Lets a string_view be looked up without building a string.
    struct TextHash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    std::unordered_map<std::string, Ref> mByFile;
    /// Points into mByFile, whose items never move.
    std::unordered_map<std::string, const Ref*, TextHash, std::equal_to<>> mBySpelling;
    std::size_t mChangeCount = 0;
};

}  // namespace koro
