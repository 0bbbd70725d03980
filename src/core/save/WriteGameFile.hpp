#pragma once

#include "core/save/Notice.hpp"
#include "core/save/format/SavedGame.hpp"

#include <filesystem>
#include <optional>
#include <string>

// Saving to a file that a player names. Writing throws FileError.
namespace gemline {

/// Whether it can be written as a grid file, which has no way to hold terrain.
bool fitsAGridFile(const Session& session);

/// Writes a saved game or, for Gem Grid and a name that does not end in .json, a grid file.
/// @returns what was written and what it leaves out.
Notice writeGameFile(const Session& session, const std::filesystem::path& path);

/// What a file holds that writing to it would destroy.
struct FileLoss {
    enum class Kind : std::uint8_t { SavedGame, LaterState, AnotherGame, SomethingElse };

    Kind kind = Kind::SomethingElse;
    GameSummary game{}; ///< Unless it is something else.
};

/// For a terminal: "another game (Zen, 3 moves)".
std::string describe(const FileLoss& loss);

/// What writeGameFile() would destroy; empty if nothing can be lost.
/// A grid file does not say whose board it is, so it is taken for this game's only if it holds
/// just what `savedBefore`, an earlier state, wrote.
std::optional<FileLoss> lossFromWriting(const Session& session, const std::filesystem::path& path,
                                        const std::optional<Session>& savedBefore = {});

} // namespace gemline
