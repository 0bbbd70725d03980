#pragma once

#include "core/row/CompactRow.hpp"

// Ways to choose a move without searching. The game must not be over.
namespace gemline {

/// The placement that maximises the mover's score minus the other's.
/// Ties go to the mover's own row, then to the lowest index.
RowMove greedyMove(const CompactPosition& position);

/// Greedy among the gaps that it happens to notice, which is how people go wrong.
RowMove carelessMove(const CompactPosition& position, Random& random);

/// Greedy with a few rules of thumb and an eye on the end of the game. It drives the playouts.
RowMove carefulMove(const CompactPosition& position);

/// The position once `first` is played and both sides have gone on carefully to the end.
CompactPosition playedOut(CompactPosition position, RowMove first, Random future);

} // namespace gemline
