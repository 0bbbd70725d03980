#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <optional>

// Moves to point a beginner at. They rest only on what anyone can see, so neither is a hint. Each
// is told from the gem that does the matching, and the position must have a move.
namespace gemline {

/// The one whose own match does most for the goals.
Swap plainestMove(const GridPosition& position);

/// The best of those that the level's fixed gems make by themselves, if there is one.
std::optional<Swap> laidOutMove(const GridPosition& start, const Board& layout);

} // namespace gemline
