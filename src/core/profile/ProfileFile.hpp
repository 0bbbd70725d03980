#pragma once

#include "core/codes/FriendGame.hpp"
#include "core/levels/KeptLevel.hpp"
#include "core/save/Records.hpp"
#include "core/save/Settings.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// A whole profile as one file, to take elsewhere or to keep as a backup.
namespace gemline {

struct ProfileCopy {
    Records records{};
    Settings settings{};
    std::vector<Session> games{}; ///< Each mode's unfinished one; of a kind, the last played first.
    std::vector<Session> setAside{}; ///< The latest first.
    FriendGames friendGames{};
    std::vector<KeptLevel> levels{}; ///< The latest changed first.
};

/// @throws std::length_error if it would be too large to read back.
std::string toDocument(ProfileCopy profile);

/// Whether the text says that it is a profile, be it sound or not.
bool isProfileFile(std::string_view text);

/// It replays every game, which may take seconds. `path` is only for errors.
/// @throws FileError if any part is at fault.
ProfileCopy parseProfile(std::string_view text, const std::filesystem::path& path);

/// "gemline-progress-2026-12-29.json", by today's date.
std::string usualProfileName();

} // namespace gemline
