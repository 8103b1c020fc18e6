// Tells when files have been saved. It compares times and sizes, which works alike on every system and every kind of
// disk, and it looks at only some of the files each frame, so that thousands cause no hitch. Where the system offers to
// report a file's changes, that file is left alone until it does.
//
// The build copies a game's assets beside it, but people edit the originals. So for each copy the watcher also watches
// the file of the same name in the source folders, which the build lists in "Assets.sources".
#pragma once

#include <koro/Commons/Assets/Detail/Reload/FileAlerts.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace koro
{

class FileWatcher
{
public:
    using ListFiles = std::function<std::optional<std::vector<std::string>>()>;

    /// `listFiles` gives the canonical paths to watch, or nothing if they are as before. It is called several times a
    /// second.
    FileWatcher(const std::string& assetRoot, ListFiles listFiles);

    /// `seconds` is the time since the last call. Gives the listed files and originals that have been saved,
    /// once they have stopped changing.
    std::set<std::string> Poll(double seconds);
    /// The original of a copy, or else the file itself.
    std::string FindOriginal(const std::string& file) const;

private:
    struct Stamp
    {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    /// Nothing while a file is missing, as it is for a moment when some editors save.
    using Stamps = std::map<std::string, std::optional<Stamp>>;

    static std::optional<Stamp> ReadStamp(const std::string& path);
    void BeginRound();
    void WatchOnly(const std::vector<std::string>& files);
    void Check(const std::string& path);

    std::string mRoot;  // with a closing slash
    std::vector<std::string> mSourceFolders;
    ListFiles mListFiles;

    Stamps mStamps;
    std::map<std::string, std::string> mOriginals;
    FileAlerts mAlerts;
    /// The files that each round looks at, as no alert is sure to come for them.
    std::set<std::string> mUncovered;
    std::set<std::string>::iterator mNext = mUncovered.end();
    double mChecksASecond = 0;
    /// When each change that is not yet reported was seen.
    std::map<std::string, double> mChangeTimes;
    double mTime = 0;
    double mNextRoundTime = 0;
};

}  // namespace koro
