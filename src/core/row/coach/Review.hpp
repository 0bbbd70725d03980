#pragma once

#include "core/game/History.hpp"
#include "core/row/coach/Verdict.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace gemline {

/// The verdicts on a game's moves, in order.
using Review = std::vector<MoveVerdict>;

/// Of the moves that stand, leaving out any that were undone.
Review reviewOf(const History<RowPosition>& history);

/// How far the gem dealt for this move changed its mover's chance, played at its best.
/// The first move has no estimate before it, so its luck is 0.
double luckAt(const Review& review, std::size_t move);

/// The sum of what the gems dealt to both players did to this seat's chance.
double totalLuck(const Review& review, Seat seat);
double totalCost(const Review& review, Seat seat);

/// Up to three of this seat's mistakes, the worst first.
std::vector<std::size_t> costliestMoves(const Review& review, Seat seat);

/// The costliest mistakes of both seats, in order.
std::vector<std::size_t> mistakesIn(const Review& review);

/// The move on which the game turned. That is the worst move of the seat that ended behind, if it
/// was a costly one, and otherwise the move whose gem and choice together did that seat most harm.
/// Empty for a game without moves.
std::optional<std::size_t> turningPoint(const Review& review);

/// From 0 to 100, by the average cost of this seat's moves. Empty if it made none.
std::optional<int> accuracyOf(const Review& review, Seat seat);

} // namespace gemline
