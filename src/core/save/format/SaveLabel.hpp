#pragma once

#include "core/game/GameId.hpp"
#include "core/util/Names.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace gemline {

enum class GameKind : std::uint8_t { Row, Grid };

constexpr auto namesOf(GameKind /*tag*/) {
    return std::to_array<Named<GameKind>>({{GameKind::Row, "row"}, {GameKind::Grid, "grid"}});
}

/// What a menu shows of a game.
struct GameSummary {
    GameKind kind = GameKind::Row;
    std::string mode; ///< The name of its mode or rule set.
    int level = 0;    ///< Of the Journey or the Expedition, if it is one of those.
    GameId id = 0;
    Seed seed = 0; ///< For a day's level, its date.
    std::size_t played = 0;
    bool hasMoves = false;  ///< The undone ones count too.
    std::int64_t score = 0; ///< Of Gem Grid.
    bool isFinished = false;
    bool isAssisted = false;
};

/// What a save says of itself. It is read without replaying the moves, which for a long game on a
/// large board takes seconds.
struct SaveLabel : GameSummary {
    std::vector<std::string> moves; ///< The undone ones too.
    bool holdsSeries = false;
    int version = 0;

    [[nodiscard]] bool isSameGameAs(const SaveLabel& other) const {
        return kind == other.kind && id == other.id;
    }

    /// Whether nothing would be lost with it.
    [[nodiscard]] bool isUntouched() const { return moves.empty() && !holdsSeries; }

    /// Whether it can stand in for `older` with no move lost that was played and not undone.
    [[nodiscard]] bool supersedes(const SaveLabel& older) const {
        if (!isSameGameAs(older)) return older.isUntouched();
        return startsWith(std::span(older.moves).first(older.played));
    }

    /// Whether it stands where `older` does, or has come from there.
    [[nodiscard]] bool hasPassed(const SaveLabel& older) const {
        return isSameGameAs(older) && played >= older.played && supersedes(older);
    }

    /// Whether it is `older`, or `older` played further, with nothing of it forgotten.
    [[nodiscard]] bool continues(const SaveLabel& older) const {
        return isSameGameAs(older) && played >= older.played && startsWith(older.moves) &&
               (isFinished || !older.isFinished);
    }

private:
    [[nodiscard]] bool startsWith(std::span<const std::string> start) const {
        return std::ranges::mismatch(start, moves).in1 == start.end();
    }
};

} // namespace gemline
