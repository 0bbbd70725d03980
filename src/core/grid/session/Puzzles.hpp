#pragma once

#include "core/grid/rules/GridPosition.hpp"

namespace gemline {

int puzzleCount();

/// Puzzles are numbered from 1, the easiest. @throws std::out_of_range
GridPosition puzzle(int number);

/// No refill, no specials, and so many moves.
GridRules puzzleRules(int moves);

} // namespace gemline
