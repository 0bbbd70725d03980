#pragma once

#include "core/grid/board/Board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

/// "3 4 right": row and column counted from 1, then the direction.
std::string toString(Swap swap);

/// Reads toString's form, with a direction in full or as its initial, or two neighbouring cells,
/// "3 4 3 5". Commas and letter case do not matter.
std::optional<Swap> parseSwap(std::string_view text);

/// One string a row: each gem's letter, then its mark if it is special. A prism is "@" alone.
/// A board with terrain is written as a level file has it.
std::vector<std::string> toRows(const Board& board);

/// Undoes toRows, for a board without terrain. @throws std::logic_error with a sentence for the
/// user.
Board parseBoard(const std::vector<std::string>& rows);

} // namespace gemline
