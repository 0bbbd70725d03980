#pragma once

#include "core/save/SavedGame.hpp"

#include <filesystem>

// What becomes of an unfinished game when another needs its file.
namespace gemline {

/// Whether replacing `older` with `newer` loses nothing that was played.
bool supersedes(const Session& newer, const Session& older);

/// Saves a game in `folder`, over nothing but an earlier state of itself.
/// @returns where. @throws FileError, std::system_error
std::filesystem::path setAside(const Session& session, const std::filesystem::path& folder);

} // namespace gemline
