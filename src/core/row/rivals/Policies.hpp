#pragma once

#include "core/row/CompactRow.hpp"

// Ways to choose a move by its points alone. The game must not be over.
namespace gemline {

/// The placement that maximises the mover's score minus the other's.
/// Ties go to the mover's own row, then to the lowest index.
RowMove greedyMove(const CompactPosition& position);

/// Greedy among the gaps that it happens to notice, which is how people go wrong. Of gaps that
/// look alike it takes any.
RowMove carelessMove(const CompactPosition& position, Random& random);

} // namespace gemline
