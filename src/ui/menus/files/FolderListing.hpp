#pragma once

#include "core/save/format/SavedGame.hpp"
#include "core/system/Date.hpp"
#include "ui/shell/Job.hpp"

#include <filesystem>
#include <string>
#include <vector>

// What the file screens read from the disk, on another thread.

namespace gemline::ui {

struct FolderEntry {
    bool isFile = false;
    std::string name; ///< UTF-8.
};

struct FolderListing {
    std::filesystem::path folder;
    /// The folders, then the files that are named like games or boards, each in order of name.
    /// Hidden ones are left out.
    std::vector<FolderEntry> entries{};
    std::filesystem::path home{};
};

/// A folder that cannot be read is empty.
FolderListing listingOf(const std::filesystem::path& folder);

/// A game as its card shows it.
struct GamePreview {
    Session game;
    Date date;
    std::filesystem::path path{};
};

/// Of the latest files that open as games, the latest first. Long ones are passed over, since each
/// must be replayed.
std::vector<GamePreview> previewsOf(const FolderListing& listing, const IsWanted& isWanted);

/// So many of the unfinished games that newer ones have displaced, the latest first.
/// `data` is the data
/// folder.
std::vector<GamePreview> gamesSetAsideIn(const std::filesystem::path& data, std::size_t most);

} // namespace gemline::ui
