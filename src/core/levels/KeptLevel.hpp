#pragma once

#include "core/grid/session/GridSession.hpp"
#include "core/levels/AuthorsGame.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gemline {

/// A level of the player's own, or a friend's, as a profile keeps it.
struct KeptLevel {
    static constexpr auto notYetStored = std::filesystem::file_time_type::max();

    std::string id{}; ///< Its file's name, less the extension. Once kept, the level's name too.
    Level level;      ///< It may be a draft, with faults.
    bool isFriends = false;
    std::optional<AuthorsGame> authorsGame{}; ///< Only if it wins the level as that now is.
    std::string error{}; ///< Why its file does not read. `level` is then blank.
    /// Its file, comments and all. Empty if it has none yet, or if that is no text.
    std::optional<std::string> text{};
    std::filesystem::file_time_type modified = notYetStored;
};

/// On fresh gems, unless a seed is given, and with the id as the level's name. It must be playable.
GridSession sessionOn(const KeptLevel& kept, std::optional<Seed> seed = {});
/// A challenge on the author's gems. Empty if there is no author's game.
std::optional<GridSession> sessionAgainstAuthor(const KeptLevel& kept);

std::optional<std::int64_t> authorsScore(const KeptLevel& kept);
/// Whether the game wins the level, and with more points than its author's game, if it has one.
bool beatsAuthor(const AuthorsGame& game, const KeptLevel& kept);
/// Empty unless it is a level from a file or a code, won with no help and on no friend's gems.
std::optional<AuthorsGame> authorsGameIn(const GridSession& session);

} // namespace gemline
