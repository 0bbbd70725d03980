#pragma once

#include "core/save/DataFolder.hpp"
#include "core/save/Opening.hpp"

#include <filesystem>
#include <optional>

namespace gemline {

/// What the command line says about the game to play, in the window or in the terminal.
struct GameFlags {
    std::optional<GameKind> kind;
    RowSetup row;
    GridSetup grid;
    std::optional<std::filesystem::path> load;
    std::optional<std::filesystem::path> dataDir;
    bool choosesPuzzle = false;

    /// Whether a seed or any choice of rules was given.
    bool describesGame = false;

    [[nodiscard]] DataFolder dataFolder() const;
};

/// The game to play: the file to load, else an unfinished game if `mayResume`, else a new one.
/// The flags must have a kind or a file. @throws FileError
OpenedGame gameFor(const GameFlags& flags, DataFolder& folder, bool mayResume);

} // namespace gemline
