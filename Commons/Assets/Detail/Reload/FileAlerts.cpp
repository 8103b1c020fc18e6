#include <koro/Commons/Assets/Detail/Reload/FileAlerts.h>

#ifdef __linux__
#include <algorithm>
#include <cstdint>
#include <cstring>

#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>
#endif

namespace koro
{

#ifdef __linux__

namespace
{

bool IsOnLocalDisk(const std::string& folder)
{
    constexpr std::uint32_t kLocalKinds[] = {EXT4_SUPER_MAGIC, BTRFS_SUPER_MAGIC, XFS_SUPER_MAGIC,
                                             F2FS_SUPER_MAGIC, TMPFS_MAGIC,       OVERLAYFS_SUPER_MAGIC};
    struct statfs disk = {};
    return statfs(folder.c_str(), &disk) == 0 &&
           std::ranges::count(kLocalKinds, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

/// Returns the folder's number, or -1, as it does for a link.
int AskForAlerts(int queue, const std::string& folder, std::uint32_t events)
{
    return inotify_add_watch(queue, folder.c_str(), events | IN_MOVE_SELF | IN_MASK_ADD | IN_ONLYDIR | IN_DONT_FOLLOW);
}

}  // namespace

FileAlerts::FileAlerts() = default;

FileAlerts::~FileAlerts()
{
    if (mQueue >= 0) close(mQueue);
}

bool FileAlerts::Cover(const std::string& path)
{
    if (!path.starts_with('/')) return false;
    const auto [folder, isNew] = mFolders.try_emplace(path.substr(0, path.rfind('/')));
    // The system does not report a folder's deletion while anything holds it open, so another may be in its place.
    if (isNew || (folder->second >= 0 && AskForAlerts(mQueue, folder->first, 0) != folder->second))
        folder->second = CoverFolder(folder->first);
    struct stat file = {};
    return folder->second >= 0 && lstat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 1;
}

int FileAlerts::CoverFolder(const std::string& folder)
{
    if (!IsOnLocalDisk(folder)) return -1;
    if (mQueue < 0) mQueue = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    // Moving any folder on the way to it puts other files at these paths.
    for (std::size_t slash = folder.find('/', 1); slash != std::string::npos; slash = folder.find('/', slash + 1))
        if (AskForAlerts(mQueue, folder.substr(0, slash), 0) < 0) return -1;
    const int number =
        AskForAlerts(mQueue, folder, IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE);
    if (number >= 0) mFoldersByNumber.emplace(number, folder);
    return number;
}

std::optional<std::vector<std::string>> FileAlerts::Take()
{
    std::vector<std::string> paths;
    bool hasLostTrack = false;
    char bytes[4096];
    for (ssize_t size = 0; mQueue >= 0 && (size = read(mQueue, bytes, sizeof bytes)) > 0;)
    {
        // Each event is followed by its file's name, if it has one.
        inotify_event event{};
        for (const char* next = bytes; next < bytes + size; next += sizeof event + event.len)
        {
            std::memcpy(&event, next, sizeof event);
            hasLostTrack = hasLostTrack || (event.mask & (IN_Q_OVERFLOW | IN_MOVE_SELF | IN_IGNORED)) != 0;
            for (auto [folder, end] = mFoldersByNumber.equal_range(event.wd); event.len > 0 && folder != end; ++folder)
                paths.push_back(folder->second + '/' + (next + sizeof event));
        }
    }
    if (!hasLostTrack) return paths;
    mFolders.clear();
    mFoldersByNumber.clear();
    return std::nullopt;
}

#else

FileAlerts::FileAlerts() = default;
FileAlerts::~FileAlerts() = default;

bool FileAlerts::Cover(const std::string& /*path*/)
{
    return false;
}

std::optional<std::vector<std::string>> FileAlerts::Take()
{
    return std::vector<std::string>();
}

#endif

}  // namespace koro
