#include "ui/menus/files/FolderListing.hpp"

#include "core/save/GameFiles.hpp"
#include "core/storage/Documents.hpp"
#include "core/system/Platform.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <array>
#include <map>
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

/// The latest first.
std::vector<std::filesystem::directory_entry> filesWorthAPreview(const FolderListing& listing) {
    constexpr std::uintmax_t longest = 200'000;
    constexpr std::size_t mostTried = 40;
    std::error_code unreachable;
    std::vector<std::filesystem::directory_entry> files;
    for (const FolderEntry& entry : listing.entries) {
        const std::filesystem::directory_entry file(listing.folder / pathFromUtf8(entry.name),
                                                    unreachable);
        if (entry.isFile && file.path().has_extension() && file.file_size(unreachable) <= longest)
            files.push_back(file);
    }
    std::map<std::filesystem::path, std::filesystem::file_time_type> times;
    for (const auto& file : files) times[file.path()] = file.last_write_time(unreachable);
    std::ranges::stable_sort(files, std::greater(),
                             [&](const auto& file) { return times.at(file.path()); });
    files.resize(std::min(files.size(), mostTried));
    return files;
}

/// Empty unless it is a folder.
std::filesystem::path plainPathOf(const std::filesystem::path& folder) {
    std::error_code unreachable;
    return is_directory(folder, unreachable) ? canonical(folder, unreachable)
                                             : std::filesystem::path();
}

} // namespace

FolderListing listingOf(const std::filesystem::path& folder) {
    const std::filesystem::path plain = plainPathOf(folder);
    return {plain.empty() ? folder : plain, entriesOf(folder), plainPathOf(platform::homeFolder())};
}

std::vector<GamePreview> previewsOf(const FolderListing& listing, const IsWanted& isWanted) {
    std::vector<GamePreview> previews;
    for (const auto& file : filesWorthAPreview(listing)) {
        if (!isWanted()) break;
        ignoringFailure([&] {
            previews.push_back({openGame(file.path(), {.seed = 1}).session,
                                dateAt(file.last_write_time()), file.path()});
        });
    }
    return previews;
}

std::vector<GamePreview> previewsOf(std::span<const StoredGame> games, std::size_t most) {
    std::vector<GamePreview> previews;
    for (const StoredGame& game : games.first(std::min(games.size(), most)))
        ignoringFailure([&] { previews.push_back({game.replay(), dateAt(game.modified)}); });
    return previews;
}

} // namespace gemline::ui
