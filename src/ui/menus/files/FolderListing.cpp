#include "ui/menus/files/FolderListing.hpp"

#include "core/storage/FolderStorage.hpp"
#include "core/storage/SetAside.hpp"
#include "core/util/Text.hpp"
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

std::vector<FolderEntry> gamesSetAsideIn(const std::filesystem::path& folder,
                                         const std::filesystem::path& data) {
    std::vector<FolderEntry> entries;
    try {
        FolderStorage storage(data);
        for (const auto& [label, text, name, path] : SetAside(storage).games()) {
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

/// Empty unless it is a folder.
std::filesystem::path plainPathOf(const std::filesystem::path& folder) {
    std::error_code unreachable;
    return is_directory(folder, unreachable) ? canonical(folder, unreachable)
                                             : std::filesystem::path();
}

} // namespace

FolderListing listingOf(const std::filesystem::path& folder, const std::filesystem::path& data) {
    FolderListing listing{.folder = plainPathOf(folder),
                          .setAside = data.empty() ? data : plainPathOf(data / SetAside::prefix),
                          .home = plainPathOf(platform::homeFolder())};
    if (listing.folder.empty()) listing.folder = folder;
    listing.isSetAside = listing.folder == listing.setAside;
    listing.entries = listing.isSetAside ? gamesSetAsideIn(folder, data) : entriesOf(folder);
    return listing;
}

} // namespace gemline::ui
