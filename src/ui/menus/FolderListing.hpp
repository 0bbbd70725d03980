#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gemline::ui {

struct FolderEntry {
    bool isFile = false;
    std::string name; ///< UTF-8.

    auto operator<=>(const FolderEntry&) const = default;
};

/// What is not hidden, folders first and then by name. A folder that cannot be read is empty.
std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder);

} // namespace gemline::ui
