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

/// Each row, the hint, and the cell under the cursor with its neighbours.
AccessibleItems describeBoard(const Board& board, const BoardMarks& marks);

/// What a move has cleared and scored, and where that leaves the game.
std::string spokenOutcome(const Progress& before, const GridTurn& turn, const GridPosition& after);

} // namespace gemline::ui
