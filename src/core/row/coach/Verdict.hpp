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
    [[nodiscard]] bool isCostly() const { return cost() > bearableLoss.fraction(); }
    [[nodiscard]] double chanceOf(Seat seat) const {
        return seat == mover ? playedChance : 1 - playedChance;
    }

    /// Whether the game is all but lost after the best move, or all but won after the played one.
    /// No move can then cost much chance.
    [[nodiscard]] bool isDecided() const;
    /// By a clear amount, or by half of the odds.
    [[nodiscard]] bool losesChance() const;
    /// Whether it loses chance or, in a decided game, clearly many points.
    [[nodiscard]] bool isMistake() const;
    /// How bad it is, on one scale for open and decided games. In an even game that is its cost.
    [[nodiscard]] double penalty() const;
};

/// Takes about as long as one of Expert's moves. @throws std::out_of_range for an illegal move.
MoveVerdict judgeMove(const RowPosition& position, RowMove played);

/// The same in a quarter of the time, for a caller that keeps the position's chances.
MoveVerdict judgeMove(const RowPosition& position, RowMove played, const MoveChances& chances);

/// Whether a second try at a position puts a mistake right. It need not be the very best move, but
/// must be no mistake itself, and have at most half the penalty of the first try.
bool correctsMistake(const MoveVerdict& retry, const MoveVerdict& mistake);

} // namespace gemline
