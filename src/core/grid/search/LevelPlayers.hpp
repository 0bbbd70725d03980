#pragma once

#include "core/grid/rules/GridPosition.hpp"

// Ways to play for a level's goals. The position must have a move.
namespace gemline {

/// The move that leaves the goals nearest, over sampled refills, with specials counted as savings.
Swap bestForGoals(const GridPosition& position);
/// The same on so many samples in all, for a caller that would rather be quick than right.
Swap bestForGoalsBy(int playouts, const GridPosition& position);

/// Of these legal moves, the one whose first wave does most for the goals, as anyone can see.
Swap plainestGain(const GridPosition& position, const std::vector<Swap>& moves);

/// A person at ease: misses some moves, and sees of the others only what they clear at once.
Swap casualMove(const GridPosition& position, Random& random);

} // namespace gemline
