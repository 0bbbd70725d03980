#pragma once

#include "core/save/SavedGame.hpp"

#include <optional>
#include <string>

namespace gemline {

/// A game that is ready to play.
struct OpenedGame {
    Session session;
    std::string warning{};
    std::optional<Settling> settling{};
};

/// Resumes a saved game, or starts a game with this set-up on a grid file's board.
/// @throws FileError
OpenedGame openGame(const std::filesystem::path& path, const GridSetup& setup);

} // namespace gemline
