#pragma once

#include "core/grid/rules/GridPosition.hpp"

#include <optional>
#include <vector>

namespace gemline {

/// Moves that empty a board with no refill within its move limit, if there are any.
/// It gives up, rather than hang, on a position far larger than any of the puzzles.
std::optional<std::vector<Swap>> solve(const GridPosition& position);

} // namespace gemline
