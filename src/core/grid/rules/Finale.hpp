#pragma once

#include "core/grid/rules/GridPosition.hpp"

// What follows the last move, when time is up or a level is won. Both append to `record`, if any.
namespace gemline {

/// Each move that is left becomes a bonus, and a special in place of a plain gem.
void convertSpareMoves(GridPosition& position, Random& random, std::vector<Wave>* record);

/// Sets off the specials that are left, one by one.
void setOffSpecials(GridPosition& position, Random& random, std::vector<Wave>* record);

} // namespace gemline
