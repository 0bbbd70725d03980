#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <vector>

// Fuses and springs, which count a level's moves. Those with a `record` append to it, if given.
namespace gemline {

/// Takes a move off every fuse. One that reaches zero loses the level.
void burnFuses(GridPosition& position, std::vector<Wave>* record);

/// Each spring whose move it is turns its gem into a relic, or puts a fuse on it. One whose cell
/// holds anything but a plain gem misses its turn.
void runSprings(GridPosition& position, std::vector<Wave>* record);

/// From 1 to its period.
constexpr int movesUntilGift(Fixture spring, int movesMade) {
    return spring.number - movesMade % spring.number;
}

/// Whether the goals need more relics than the board holds. Springs give no others.
bool lacksRelics(const GridPosition& position);

} // namespace gemline
