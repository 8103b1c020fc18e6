#pragma once

#include <string>
#include <string_view>

/// A new, empty folder that is removed, with all it holds, when this ends.
class TempFolder
{
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    /// Absolute, with no slash at the end.
    const std::string& GetPath() const { return mPath; }
    /// The absolute path of `name` in the folder: folder / "a.png".
    std::string operator/(std::string_view name) const;

    /// Writes a file, making its folders, and returns its absolute path.
    std::string Write(std::string_view name, std::string_view contents) const;

private:
    std::string mPath;
};
