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

/// The folders, then the files that are named like games or boards, each in order of name. Hidden
/// ones are left out, and a folder that cannot be read is empty.
std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder);

/// The same for the set-aside folder, whose games are told by what they hold, the latest first.
std::vector<FolderEntry> gamesSetAsideIn(const std::filesystem::path& folder);

} // namespace gemline::ui
