#pragma once

#include "core/profile/Profile.hpp"
#include "core/save/GameFiles.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace gemline {

/// This data folder, or else the player's usual one.
std::unique_ptr<Storage> storageIn(const std::optional<std::filesystem::path>& dataDir);

/// What the command line says about the game to play, in the window or in the terminal.
struct GameFlags {
    std::optional<GameKind> kind;
    RowSetup row; ///< Its players and its seed serve Versus too.
    MatchFormat match = MatchFormat::Single;
    GridSetup grid;
    std::optional<std::filesystem::path> load;
    std::optional<std::filesystem::path> dataDir;
    bool resume = false;
    bool choosesNumber = false; ///< Of a puzzle or a level.
    /// The name of the mode or rule set that was asked for, if one was.
    std::string mode;
    /// Whether a seed, or any choice of rules besides the mode, was given.
    bool choosesDetails = false;

    [[nodiscard]] bool isVersus() const { return mode == versusName; }
    [[nodiscard]] bool isByCode() const { return row.players[Seat::Two].isRemote; }
    [[nodiscard]] bool describesGame() const { return choosesDetails || !mode.empty(); }

    [[nodiscard]] std::unique_ptr<Storage> storage() const { return storageIn(dataDir); }
};

/// The game to play: the file to load, else the mode's unfinished game if `mayResume`, else a new
/// one. The flags must have a kind or a file, and the profile be loaded. @throws FileError
OpenedGame gameFor(const GameFlags& flags, Profile& profile, bool mayResume);

} // namespace gemline
