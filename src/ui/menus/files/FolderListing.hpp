#pragma once

#include "core/profile/Profile.hpp"
#include "core/system/Date.hpp"
#include "ui/shell/Job.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

// What the file screens read from the disk, in the background.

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

/// Of so many at the start, but for any that is damaged.
std::vector<GamePreview> previewsOf(std::span<const StoredGame> games, std::size_t most);

} // namespace gemline::ui
