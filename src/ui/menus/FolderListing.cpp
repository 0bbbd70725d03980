#include "ui/menus/FolderListing.hpp"

#include "core/Text.hpp"

#include <algorithm>
#include <tuple>

namespace gemline::ui {

std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        // Opening a pipe or a device could wait for ever.
        const bool isFile = entry->is_regular_file(error);
        const std::string name = toUtf8(entry->path().filename());
        if ((isFile || entry->is_directory(error)) && !name.starts_with('.') && isUtf8Text(name)) {
            entries.push_back({isFile, name});
        }
    }
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::tuple(entry.isFile, lowerCase(entry.name));
    });
    return entries;
}

} // namespace gemline::ui
