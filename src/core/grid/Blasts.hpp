#pragma once

#include "core/grid/Board.hpp"

namespace gemline {

/// Adds to `doomed` all that its specials blast, and all that those blasts set off, each cell once.
void spreadBlasts(const Board& board, IndexList& doomed);

inline bool movedPrism(const Board& board, Swap swap) {
    return board.at(swap.from) == prismTile || board.at(swap.to()) == prismTile;
}

/// Fills `doomed` for a swap, already made, that moved a prism. Blasts are included.
void spreadPrismSwap(const Board& board, Swap swap, IndexList& doomed);

} // namespace gemline
