#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/Wave.hpp"

#include <optional>
#include <vector>

namespace gemline {

/// The cell of a belt that this one points at, if it does.
std::optional<Cell> beltAhead(const Board& board, Cell cell);

/// The cell of a belt that hands its piece straight to this one. A level has at most one; of
/// several, the same one always wins, and the others' belts end there.
std::optional<Cell> beltBehind(const Board& board, Cell cell);

/// Where each belt's cell sends its piece. No two send theirs to one cell.
std::vector<Shift> shiftsOfBelts(const Board& board);

/// Moves all that stands on the belts one step. @returns the steps.
std::vector<Shift> runBelts(Board& board);

} // namespace gemline
