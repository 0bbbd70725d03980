#pragma once

#include "core/row/RowPosition.hpp"

#include <cstddef>
#include <vector>

namespace gemline {

/// One move, judged against the best for the same gem. Chances run from 0 to 1 and are the
/// mover's, a tie counting half.
struct MoveVerdict {
    Seat mover = Seat::One;
    RowMove played;
    RowMove best;
    double playedChance = 0;
    double bestChance = 0;

    [[nodiscard]] double cost() const { return bestChance - playedChance; }
    /// Whether it cost more than sampling noise could explain.
    [[nodiscard]] bool isMistake() const { return cost() > 0.03; }
    [[nodiscard]] double chanceOf(Seat seat) const {
        return seat == mover ? playedChance : 1 - playedChance;
    }
};

/// Takes about as long as two of Expert's moves.
MoveVerdict judgeMove(const RowPosition& position, RowMove played);

/// The verdicts on a game's moves, in order.
using Review = std::vector<MoveVerdict>;

/// How far the gem dealt for this move changed its mover's chance, played at its best.
/// The first move has no estimate before it, so its luck is 0.
double luckAt(const Review& review, std::size_t move);

/// The sum of what the gems dealt to both players did to this seat's chance.
double totalLuck(const Review& review, Seat seat);
double totalCost(const Review& review, Seat seat);

/// Up to three of this seat's mistakes, the worst first.
std::vector<std::size_t> costliestMoves(const Review& review, Seat seat);

} // namespace gemline
