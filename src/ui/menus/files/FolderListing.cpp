#include "ui/menus/files/FolderListing.hpp"

#include "core/util/Text.hpp"

#include "core/save/folder/SetAside.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/grid/modes/ModeLooks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace gemline::ui {
namespace {

bool isNamedLikeGame(const std::filesystem::path& path) {
    constexpr auto extensions = std::to_array<std::string_view>({".json", ".txt", ".csv", ""});
    return std::ranges::count(extensions, lowerCase(toUtf8(path.extension()))) > 0;
}

} // namespace

std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        // Opening a pipe or a device could wait for ever.
        const bool isFile = entry->is_regular_file(error) && isNamedLikeGame(entry->path());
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

std::vector<FolderEntry> gamesSetAsideIn(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    try {
        for (const auto& [label, text, path] : SetAside(folder).games()) {
            const std::string points = label.kind == GameKind::Grid
                                           ? fmt::format(", {} points", grouped(label.score))
                                           : "";
            entries.push_back({true, toUtf8(path.filename()),
                               fmt::format("{} · {} · {}{} · seed {}", titleOf(label.kind),
                                           capitalised(shortNameOf(label)),
                                           counted(static_cast<long long>(label.played), "move"),
                                           points, label.seed)});
        }
    } catch (const std::system_error&) {
        entries.clear();
    }
    for (const FolderEntry& other : entriesOf(folder)) {
        if (std::ranges::count(entries, other.name, &FolderEntry::name) == 0)
            entries.push_back(other);
    }
    return entries;
}

} // namespace gemline::ui
