#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "ui/controls/Accessible.hpp"

#include <optional>
#include <string>

// Gem Grid's board for a screen reader.
namespace gemline::ui {

struct BoardMarks {
    std::optional<Cell> cursor;
    bool isPicked = false;
    std::optional<Swap> hint;
};

std::string boardInstructions();
std::string spokenName(Special special);
/// With no comma in it, so that a row's cells can be told apart.
std::string spokenContent(const Board& board, Cell cell);
std::string spokenPlace(Cell cell);
std::string spokenColour(char letter);
std::string spokenSwap(Swap swap);

/// Each row, the hint, and the cell under the cursor with its neighbours.
AccessibleItems describeBoard(const Board& board, const BoardMarks& marks);

/// What a move has cleared and scored, where that leaves the game and, if it made a special, where
/// all of those are.
std::string spokenOutcome(const Progress& before, const GridTurn& turn, const GridPosition& after);

} // namespace gemline::ui
