#pragma once

#include "core/profile/Profile.hpp"

#include <cstdint>
#include <optional>
#include <string>

// What the player does with the levels of a profile, which must be loaded.
namespace gemline {

/// Keeps it as a friend's, unless one with its content and title is kept already. That one takes
/// its author's game, if it is the better. @returns the id that it is kept under.
std::string keepReceivedLevel(KeptLevel level, Profile& profile);

/// The one that the session is played on. Null for a challenge, or for any other game.
const KeptLevel* keptLevelPlayedIn(const GridSession& session, const Profile& profile);

/// A fresh game on the level as its file now has it. Empty if the session is a challenge, or is of
/// no kept level. @throws FileError if the level can no longer be played.
std::optional<GridSession> retryOfKeptLevel(const GridSession& session, Profile& profile);

/// Both are 0 for a level that has not been won.
struct LevelBest {
    int stars = 0;
    std::int64_t score = 0;

    bool operator==(const LevelBest&) const = default;
};

/// Of the wins on any level with this content. The stars are what this level gives for that score.
LevelBest bestAt(const Records& records, const Level& level);

} // namespace gemline
