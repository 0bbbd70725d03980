#pragma once

#include "core/codes/Code.hpp"
#include "core/grid/text/GridFile.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/levels/KeptLevel.hpp"
#include "core/save/Notice.hpp"
#include "core/save/format/SavedGame.hpp"

#include <optional>
#include <string>
#include <string_view>

// Opening the files that a player names. Reading throws FileError.
namespace gemline {

/// Whether the name ends in .json.
bool isNamedAsSavedGame(const std::filesystem::path& path);

using GameFile = std::variant<Session, GridFile, LevelFile, Code>;

/// A code or a link may stand in place of the path, here and in openGame().
GameFile readGameFile(const std::filesystem::path& path);

/// A game that is ready to play.
struct OpenedGame {
    Session session;
    std::optional<Notice> warning{};
    std::optional<Settling> settling{};
    bool isNew = false;      ///< It was started from a file or a code, not resumed.
    bool isFromCode = false; ///< And so is yet to be given to receiveCode().
    /// Set if a level's code or text was opened. `session` is then a fresh game on it.
    std::optional<KeptLevel> level{};
};

/// The seed chooses a level's gems. @throws CodeError
OpenedGame openGame(const Code& code, std::optional<Seed> seed = {});
/// Resumes a saved game, or starts a game with this set-up on a grid file's board or a level.
OpenedGame openGame(const std::filesystem::path& path, const GridSetup& setup);
/// The same for a file's text. `path` is for its extension, for errors and, if a level's file
/// is really there, for another try.
OpenedGame openGameIn(std::string_view text, const std::filesystem::path& path,
                      const GridSetup& setup);

} // namespace gemline
