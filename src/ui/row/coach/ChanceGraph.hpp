#pragma once

#include "core/row/coach/Review.hpp"
#include "ui/players/MoveGraph.hpp"

namespace gemline::ui {

/// Seat one's chance to win after each move, from 0 to 100%. The review must have a move.
MoveGraph chanceGraph(Rect rect, const Review& review);

} // namespace gemline::ui
