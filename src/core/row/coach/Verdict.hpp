#pragma once

#include "core/row/eval/MoveChances.hpp"

namespace gemline {

/// A move that loses more has lost more than the evaluator's own error is likely to explain.
inline constexpr Chance excusableLoss = Chance::percent(3);
/// A move that loses more is bad enough for a tutor to interrupt the game.
inline constexpr Chance bearableLoss = Chance::percent(8);

/// One move, judged against the best for the same gem. Chances run from 0 to 1 and are the
/// mover's, a tie counting half. Points are what a move adds to the mover's lead at once.
struct MoveVerdict {
    Seat mover = Seat::One;
    RowMove played;
    RowMove best; ///< The played move itself, if none was better.
    double playedChance = 0;
    double bestChance = 0;
    int playedPoints = 0;
    int bestPoints = 0;

    [[nodiscard]] double cost() const { return bestChance - playedChance; }
    [[nodiscard]] bool isMistake() const { return cost() > excusableLoss.fraction(); }
    [[nodiscard]] bool isCostly() const { return cost() > bearableLoss.fraction(); }
    [[nodiscard]] double chanceOf(Seat seat) const {
        return seat == mover ? playedChance : 1 - playedChance;
    }
};

/// Takes as long as one of Expert's moves. @throws std::out_of_range for an illegal move.
MoveVerdict judgeMove(const RowPosition& position, RowMove played);

/// The same at no cost, for a caller that keeps the position's chances.
MoveVerdict judgeMove(const RowPosition& position, RowMove played, const MoveChances& chances);

/// Whether a second try at a position puts a mistake right. It need not be the very best move, but
/// must be no mistake itself, and win back at least half of what the first try lost.
bool correctsMistake(const MoveVerdict& retry, const MoveVerdict& mistake);

} // namespace gemline
