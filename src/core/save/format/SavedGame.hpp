#pragma once

#include "core/duel/AnyDuel.hpp"
#include "core/grid/session/BoardSources.hpp"
#include "core/save/format/SaveLabel.hpp"

#include <filesystem>
#include <string>
#include <variant>

namespace gemline {

/// "Gem Row" or "Gem Grid".
std::string titleOf(GameKind kind);

using Session = std::variant<RowSession, GridSession, VersusSession>;

/// Null for a game of one player.
const Duel* duelIn(const Session& session);
Session toSession(AnyDuel duel);

GameKind kindOf(const Session& session);
GameId idOf(const Session& session);
bool isOver(const Session& session);
bool isAssisted(const Session& session);
GameSummary summaryOf(const Session& session);
SaveLabel labelOf(const Session& session);

std::string toSavedGame(const Session& session);

// `path` is only for errors. Both throw FileError.
Session parseSavedGame(std::string_view text, const std::filesystem::path& path);
SaveLabel parseSaveLabel(std::string_view text, const std::filesystem::path& path);

} // namespace gemline
