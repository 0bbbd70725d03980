#pragma once

#include "core/grid/board/Board.hpp"

#include <string_view>
#include <vector>

namespace gemline::cli {

/// A line for each of portals, belts, fuses and springs that the board has.
std::vector<std::string_view> rulesToExplainOn(const Board& board);

} // namespace gemline::cli
