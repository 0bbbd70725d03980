#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/Wave.hpp"

// Each adds to `hits` what is hit, and all that those blasts set off in turn, each cell once.
namespace gemline {

/// For the specials among `hits`.
void spreadBlasts(const Board& board, IndexList& hits);

/// For a swap, already made, that moved a prism. It takes its partner's colour.
void spreadPrismSwap(const Board& board, Swap swap, IndexList& hits);

/// For a swap, already made, of two specials that are not prisms.
void spreadCombo(const Board& board, Swap swap, const Combo& combo, IndexList& hits);

inline bool movedPrism(const Board& board, Swap swap) {
    return board.at(swap.from) == prismTile || board.at(swap.to()) == prismTile;
}

/// How far a blast reaches from its centre. Each figure is in cells to either side; -1 is none.
struct BlastShape {
    int square = -1;
    int cross = -1;
    int diagonals = -1;
};

BlastShape shapeOf(Special special);
BlastShape shapeOf(const Combo& combo);

} // namespace gemline
