#pragma once

#include "core/row/coach/Verdict.hpp"

namespace gemline {

/// The fewest points that, added to the mover's score after the played move, would by the evaluator
/// make up for its cost. It is the measure of whether a reason is large enough.
/// The played move must not end the game.
int costInPoints(const RowPosition& position, const MoveVerdict& verdict);

} // namespace gemline
