#pragma once

#include "core/duel/AnyDuel.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// All that it takes to replay a duel whose kind is known, in a byte or two for each move.
struct Transcript {
    Seed seed = 0;
    Seat starter = Seat::One;
    PerSeat<Player> players{};
    std::optional<Seat> resigned{};
    std::vector<std::uint8_t> moves{};
    std::vector<std::uint8_t> salts{}; ///< One for each move; empty if none has any.

    bool operator==(const Transcript&) const = default;
};

/// Of the moves that stand. Empty unless the game began as its seed deals it under today's rules.
std::optional<Transcript> transcriptOf(const RowSession& game);
std::optional<Transcript> transcriptOf(const VersusSession& game);

/// Empty if a move is not legal.
std::optional<AnyDuel> replayOf(DuelKind kind, const Transcript& transcript);

} // namespace gemline
