#pragma once

#include "core/grid/rules/GridPosition.hpp"

namespace gemline {

/// The first so many are lessons, which no move can fail.
inline constexpr int lessonPuzzles = 5;

int puzzleCount();

/// Puzzles are numbered from 1, the easiest. @throws std::out_of_range
GridPosition puzzle(int number);

/// No refill, no specials, and so many moves.
GridRules puzzleRules(int moves);

} // namespace gemline
