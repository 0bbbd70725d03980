#pragma once

#include "Claims.hpp"
#include "Replay.hpp"

#include <string_view>

namespace gemline::test {

/// A move and the one that it is measured against, recomputed from the position.
struct MoveFacts {
    Replay played;
    Replay better;
    double playedChance = 0;
    double bestChance = 0;
    bool gainsMost = false; ///< Whether the better move does, of all moves.

    [[nodiscard]] bool looksLost() const { return bestChance < 0.1; }
    [[nodiscard]] bool looksWon() const { return playedChance > 0.9; }
    /// In log-odds, with both chances kept from `least` to 99%.
    [[nodiscard]] double oddsLost(double least) const;
    /// The points by which a decided game is judged; otherwise 0.
    [[nodiscard]] int marginLost() const;
    [[nodiscard]] bool losesChance() const;
    [[nodiscard]] bool isMistake() const { return losesChance() || marginLost() >= 50; }
};

void checkCaption(Claims& claims, std::string_view text, const Replay& move);

/// Of a reason or a hint's advice. `subject` is what it calls the played move.
/// @returns the points by which it says that the moves differ, counting the next gem's three times,
/// as the most turns for which they can count; or 0, if its case does not rest on points.
int checkReason(Claims& claims, std::string_view text, const MoveFacts& facts,
                std::string_view subject);

} // namespace gemline::test
