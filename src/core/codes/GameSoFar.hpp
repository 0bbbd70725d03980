#pragma once

#include "core/duel/Transcript.hpp"

#include <cstddef>
#include <vector>

namespace gemline {

/// What both friends must agree on. A turn's code carries it, and a game's states compare by it.
/// The series is no part of it: after endings that crossed, the two count that differently.
struct GameSoFar {
    DuelKind kind = DuelKind::Classic;
    Transcript transcript{}; ///< With no players, and with a salt for each move.

    /// Whether it has the other's start and all its moves, whoever may have resigned.
    [[nodiscard]] bool hasMovesOf(const GameSoFar& earlier) const;
    /// Whether it stands where the other does, or has been played on from there.
    [[nodiscard]] bool follows(const GameSoFar& earlier) const;
    bool operator==(const GameSoFar&) const = default;
};

/// Of a game by code.
GameSoFar gameSoFar(const AnyDuel& game);

/// Who made each move.
std::vector<Seat> moversOf(const AnyDuel& game);

/// How many moves had been played when a distant friend began the turn that they have just ended.
/// If the last move was not theirs, all that are played.
std::size_t movesBeforeFriendsTurn(const AnyDuel& game);

} // namespace gemline
