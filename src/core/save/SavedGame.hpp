#pragma once

#include "core/grid/GridFile.hpp"
#include "core/grid/GridSession.hpp"
#include "core/row/RowSession.hpp"

#include <filesystem>
#include <string>
#include <variant>

namespace gemline {

enum class GameKind : std::uint8_t { Row, Grid };

constexpr auto namesOf(GameKind /*tag*/) {
    using enum GameKind;
    return std::to_array<Named<GameKind>>({{Row, "row"}, {Grid, "grid"}});
}

/// "Gem Row" or "Gem Grid".
std::string titleOf(GameKind kind);

/// Either game, with its alternatives in GameKind's order.
using Session = std::variant<RowSession, GridSession>;

GameKind kindOf(const Session& session);
bool isOver(const Session& session);

/// The same for every state of one game.
std::pair<GameKind, GameId> identityOf(const Session& session);

std::string toSavedGame(const Session& session);

/// `path` is only for errors. @throws FileError
Session parseSavedGame(std::string_view text, const std::filesystem::path& path);

/// Whether the name ends in .json.
bool isNamedAsSavedGame(const std::filesystem::path& path);

/// A file that a player can open.
using GameFile = std::variant<Session, GridFile>;

/// @throws FileError
GameFile readGameFile(const std::filesystem::path& path);

/// Writes a saved game or, for Gem Grid and a name that does not end in .json, a grid file.
/// @returns a sentence on what was written and what it leaves out. @throws FileError
std::string writeGameFile(const Session& session, const std::filesystem::path& path);

} // namespace gemline
