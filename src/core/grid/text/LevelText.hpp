#pragma once

#include "core/grid/board/LevelCell.hpp"
#include "core/grid/rules/Goal.hpp"

#include <stdexcept>
#include <string>
#include <vector>

// A level's goals and cells as text, in level files and in saves. The parsers throw
// std::invalid_argument with a sentence for the user.
namespace gemline {

/// "ice", "relic 6", "red 20", "flame 3" or "score 5000".
std::string toString(const Goal& goal);
/// Also takes "20 red gems", "flames: 3", "score 5,000" and the like.
Goal parseGoal(std::string_view text);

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
