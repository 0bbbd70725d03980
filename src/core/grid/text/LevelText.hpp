#pragma once

#include "core/grid/board/LevelCell.hpp"

#include <stdexcept>
#include <string>
#include <vector>

// A level's cells as text, in level files and in saves. The parsers throw
// std::invalid_argument with a sentence for the user.
namespace gemline {

/// Whether a cell may be written with this symbol, which must be in lower case.
bool isCellSymbol(char symbol);

/// Symbols in any order, such as "r+~": a red flame on ice. "." is a cell with no gem yet.
/// A fuse, a portal or a spring may have a number after it.
LevelCell parseLevelCell(std::string_view word);
std::string toString(const LevelCell& cell);

/// One string a row, with the cells apart by spaces and lined up.
std::vector<std::string> toLevelRows(const Board& board);
Board parseLevelRows(const std::vector<std::string>& rows);

/// The rows must be of one length. @throws std::logic_error
Board boardOfCells(const std::vector<std::vector<LevelCell>>& rows);

} // namespace gemline
