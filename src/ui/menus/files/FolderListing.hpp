#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gemline::ui {

struct FolderEntry {
    bool isFile = false;
    std::string name;      ///< UTF-8.
    std::string summary{}; ///< To show in place of the name, if not empty.

    auto operator<=>(const FolderEntry&) const = default;
};

struct FolderListing {
    std::filesystem::path folder;
    /// The folders, then the files that are named like games or boards, each in order of name.
    /// Hidden ones are left out. Games that were set aside are told by what they hold, and come
    /// first, the latest on top.
    std::vector<FolderEntry> entries{};
    bool isSetAside = false;
    std::filesystem::path setAside{}; ///< Empty if no game ever was.
    std::filesystem::path home{};
};

/// A folder that cannot be read is empty. `data` is the data folder.
FolderListing listingOf(const std::filesystem::path& folder, const std::filesystem::path& data);

} // namespace gemline::ui
