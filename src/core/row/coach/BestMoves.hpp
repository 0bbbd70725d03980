#pragma once

#include "core/row/coach/Verdict.hpp"

#include <cstddef>
#include <vector>

namespace gemline {

/// The verdicts on up to `count` of the best moves, in order, from `best` down. Moves that do the
/// same to the same block count as one. A move that a closer look puts above `best` is left out,
/// so that the list never contradicts a verdict or a hint.
std::vector<MoveVerdict> bestMovesOf(const RowPosition& position, const MoveChances& chances,
                                     RowMove best, std::size_t count);

} // namespace gemline
