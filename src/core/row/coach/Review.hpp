#pragma once

#include "core/game/History.hpp"
#include "core/row/coach/Verdict.hpp"
#include "core/util/Steps.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gemline {

/// The verdicts on a game's moves, in order.
using Review = std::vector<MoveVerdict>;

/// Of the moves that stand, leaving out any that were undone.
Review reviewOf(const History<RowPosition>& history);
/// A move at a time.
Steps<Review> reviewInSteps(const History<RowPosition>& history);

/// How far the gem dealt for this move changed its mover's chance, played at its best.
/// The first move has no estimate before it, so its change is 0.
double chanceDealtAt(const Review& review, std::size_t move);

/// A gem that changes its player's chance by this much is lucky, or unlucky.
inline constexpr double luckyChange = 0.05;

enum class GemLuck : std::uint8_t { Bad, Ordinary, Good };

GemLuck luckAt(const Review& review, std::size_t move);
/// Among the gems dealt to this seat.
int countGems(const Review& review, Seat seat, GemLuck luck);

/// Every mistake of both seats, in order.
std::vector<std::size_t> mistakesIn(const Review& review);
/// Every mistake of this seat, the costliest first.
std::vector<std::size_t> mistakesBy(const Review& review, Seat seat);

/// A game that is played out gives each seat at least so many moves.
inline constexpr int fewestRatedMoves = rowSlots / 2;

/// From 0 to 100, by the average penalty of this seat's moves. Empty if it made too few, or nobody
/// scored.
std::optional<int> accuracyOf(const Review& review, Seat seat);

} // namespace gemline
