#pragma once

#include "core/row/CompactRow.hpp"

// Ways to choose a move without searching. The game must not be over.
namespace gemline {

/// The placement that maximises the mover's score minus the other's.
/// Ties go to the mover's own row, then to the lowest index.
RowMove greedyMove(const CompactPosition& position);

/// Greedy among the gaps that it happens to notice, which is how people go wrong. Of gaps that
/// look alike it takes any.
RowMove carelessMove(const CompactPosition& position, Random& random);

/// Greedy with a few rules of thumb and an eye on the end of the game. It drives the playouts.
RowMove carefulMove(const CompactPosition& position);

using Policy = RowMove (*)(const CompactPosition&);

/// The end of the game, if the mover plays `first` and goes on carefully against `reply`.
CompactPosition playedOut(CompactPosition position, RowMove first, Random future, Policy reply);

} // namespace gemline
