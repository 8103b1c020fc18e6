// Has the system tell when a file may have changed, so that nobody need keep looking at it. The FileWatcher owns it.
//
// It takes on only what the system is sure to report: on Linux, a file on a local disk that no link leads to. A change
// that another computer makes to a shared disk, or one that is made under another of the file's names, raises no alert.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace koro
{

class FileAlerts
{
public:
    FileAlerts();
    ~FileAlerts();
    FileAlerts(const FileAlerts&) = delete;
    FileAlerts& operator=(const FileAlerts&) = delete;

    /// Returns whether the next change to the file at this absolute path will be reported.
    bool Cover(const std::string& path);
    /// The paths at which something has happened since the last call, which may be those of other files too. Nothing
    /// if it has lost track, as when a folder is moved; then no file is covered any more.
    std::optional<std::vector<std::string>> Take();

private:
    /// Returns the system's number for it, or -1.
    int CoverFolder(const std::string& folder);

    [[maybe_unused]] int mQueue = -1;
    /// What CoverFolder gave for each folder that has been tried.
    std::map<std::string, int> mFolders;
    /// The covered ones, by the system's number. A folder may have several spellings.
    std::multimap<int, std::string> mFoldersByNumber;
};

}  // namespace koro
