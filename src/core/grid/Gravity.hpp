#pragma once

#include "core/grid/Lattice.hpp"

namespace gemline {

/// Lets all that is above the empty cell `hole` fall, by calls of `move(from, to)`.
/// @returns the lowest of the cells that this leaves empty at the top of the column. They still
/// hold their old contents, for the caller to overwrite.
template <class IsEmpty, class Move>
int collapseColumn(Lattice lattice, int hole, IsEmpty isEmpty, Move move) {
    for (int from = hole - lattice.stride(); from >= lattice.first(); from -= lattice.stride()) {
        if (isEmpty(from)) continue;
        move(from, hole);
        hole -= lattice.stride();
    }
    return hole;
}

} // namespace gemline
