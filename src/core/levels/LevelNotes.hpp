#pragma once

#include "core/levels/AuthorsGame.hpp"

#include <optional>
#include <string>
#include <string_view>

// What a profile knows of a level besides the level. It stands in comments at the end of the file,
// so it goes wherever the file goes, and any release can still play that file.
namespace gemline {

struct LevelNotes {
    bool isFriends = false;
    std::optional<AuthorsGame> authorsGame{}; ///< As it is written, whether or not it wins.

    bool operator==(const LevelNotes&) const = default;
};

LevelNotes notesIn(std::string_view text);

/// Both leave every other line as it is.
std::string withoutNotes(std::string_view text);
std::string withNotes(std::string_view text, const LevelNotes& notes);

} // namespace gemline
