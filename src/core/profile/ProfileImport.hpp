#pragma once

#include "core/profile/ProfileFile.hpp"
#include "core/storage/ProfileStore.hpp"

#include <filesystem>

namespace gemline {

/// What one profile adds to another.
struct ProfileImport {
    int newResults = 0; ///< Scores, duels and solved puzzles.
    int newGames = 0;   ///< Unfinished ones, or later states of them.
    int newLevels = 0;
    ProfileEdits edits{};

    /// Whether nothing at all would change, not even a setting.
    [[nodiscard]] bool isEmpty() const { return !edits.hasWrites(); }
};

/// Nothing of either profile is lost or doubled, and a second import of the same is empty.
ProfileImport importOf(const ProfileCopy& incoming, const ProfileCopy& own);

/// Whether the file holds anything but a profile whose progress `own` has too. A level that
/// `own` has edited since the file was written is no loss.
bool isLostByReplacing(const std::filesystem::path& path, const ProfileCopy& own);

} // namespace gemline
