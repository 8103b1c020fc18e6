#include <koro/Commons/Assets/Detail/Reload/FileWatcher.h>

#include <koro/Commons/Assets/Detail/Cache/Hash.h>
#include <koro/Commons/Core/Detail/File.h>

#include <fstream>
#include <utility>

namespace koro
{
namespace
{

/// Every file that may have changed is looked at this often.
constexpr double kRoundSeconds = 0.2;
/// A file must stay the same for this long, so that most are not read half-written.
constexpr double kQuietSeconds = 0.06;
constexpr double kFewestChecksAFrame = 32;

}  // namespace

FileWatcher::FileWatcher(const std::string& assetRoot, ListFiles listFiles)
    : mRoot(GetCanonicalPath(assetRoot)), mListFiles(std::move(listFiles))
{
    std::ifstream sources(ToPath(mRoot + ".sources"));
    for (std::string folder; std::getline(sources, folder);)
        if (!folder.empty()) mSourceFolders.insert(mSourceFolders.begin(), folder + '/');
    mRoot += '/';
}

std::optional<FileWatcher::Stamp> FileWatcher::ReadStamp(const std::string& path)
{
    std::error_code error;
    const std::filesystem::path file = ToPath(path);
    const Stamp stamp{std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error)};
    return error ? std::nullopt : std::optional(stamp);
}

std::string FileWatcher::FindOriginal(const std::string& file) const
{
    if (!file.starts_with(mRoot)) return file;
    for (const std::string& folder : mSourceFolders)
        if (std::string original = folder + file.substr(mRoot.size()); ReadStamp(original)) return original;
    return file;
}

void FileWatcher::WatchOnly(const std::vector<std::string>& files)
{
    Stamps stamps;
    std::map<std::string, std::string> originals;
    const auto keep = [&](const std::string& path) {
        stamps.insert(mStamps.extract(path));
        const auto [entry, isNew] = stamps.try_emplace(path);
        if (isNew && !mAlerts.Cover(path)) mUncovered.insert(path);
        if (isNew) entry->second = ReadStamp(path);
        return entry->second;
    };
    for (const std::string& file : files)
    {
        originals.insert(mOriginals.extract(file));
        const auto [entry, isNew] = originals.try_emplace(file);
        std::string& original = entry->second;
        if (isNew) original = FindOriginal(file);
        const std::optional<Stamp> copy = keep(file), source = keep(original);
        // The original may have been saved since the build.
        const bool isNewer = copy && source && source->time > copy->time;
        if (isNew && isNewer && HashFile(original) != HashFile(file)) mChangeTimes[original] = mTime;
    }
    for (const auto& [dropped, stamp] : mStamps)
    {
        mUncovered.erase(dropped);
        mChangeTimes.erase(dropped);
    }
    mStamps = std::move(stamps);
    mOriginals = std::move(originals);
}

void FileWatcher::BeginRound()
{
    if (const std::optional<std::vector<std::string>> files = mListFiles()) WatchOnly(*files);
    if (const std::optional<std::vector<std::string>> alerts = mAlerts.Take())
    {
        for (const std::string& path : *alerts)
            if (mStamps.contains(path)) mUncovered.insert(path);
    }
    else
        for (const auto& [path, stamp] : mStamps) mUncovered.insert(path);
    mNext = mUncovered.begin();
    mChecksASecond = static_cast<double>(mUncovered.size()) / kRoundSeconds;
    mNextRoundTime = mTime + kRoundSeconds;
}

void FileWatcher::Check(const std::string& path)
{
    const std::optional<Stamp> stamp = ReadStamp(path);
    if (std::exchange(mStamps.at(path), stamp) != stamp) mChangeTimes[path] = mTime;
}

std::set<std::string> FileWatcher::Poll(double seconds)
{
    mTime += seconds;
    if (mNext == mUncovered.end() && mTime >= mNextRoundTime) BeginRound();
    for (double checks = kFewestChecksAFrame + mChecksASecond * seconds; mNext != mUncovered.end() && checks > 0;
         --checks)
    {
        // Covering comes before looking, so that no change can fall between the two.
        const bool isCovered = mAlerts.Cover(*mNext);
        Check(*mNext);
        mNext = isCovered ? mUncovered.erase(mNext) : std::next(mNext);
    }

    std::set<std::string> changes;
    for (auto change = mChangeTimes.begin(); change != mChangeTimes.end();)
    {
        Check(change->first);
        const bool isQuiet = mTime - change->second >= kQuietSeconds;
        if (isQuiet && mStamps.at(change->first)) changes.insert(change->first);
        change = isQuiet ? mChangeTimes.erase(change) : std::next(change);
    }
    return changes;
}

}  // namespace koro
