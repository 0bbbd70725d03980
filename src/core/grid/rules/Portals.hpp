#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/Wave.hpp"

#include <optional>
#include <vector>

namespace gemline {

/// Those that have both their ends, by their numbers.
std::vector<Portal> portalsOf(const Board& board);

/// Where a piece in this cell falls next: past any gaps, or through a portal. Empty at the bottom.
std::optional<Cell> cellBelow(const Board& board, Cell cell);

/// Whether nothing of the board lies below this cell.
inline bool isAtBottom(const Board& board, Cell cell) {
    return !cellBelow(board, cell);
}

} // namespace gemline
