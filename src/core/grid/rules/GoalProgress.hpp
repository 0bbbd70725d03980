#pragma once

#include "core/grid/board/Board.hpp"
#include "core/grid/rules/GridRules.hpp"
#include "core/grid/rules/Progress.hpp"
#include "core/grid/rules/Wave.hpp"

#include <vector>

// How far a game has come towards a level's goals and stars.
namespace gemline {

int remainderOf(const Goal& goal, const Board& board, const Progress& progress);
/// False if there are none.
bool areAllMet(const Goals& goals, const Board& board, const Progress& progress);
int starsEarned(StarScores stars, const Progress& progress);

/// The cells from which a wave gives something to a goal. Points come from no cell.
std::vector<Cell> cellsCollectedFor(const Goal& goal, const Wave& wave);

} // namespace gemline
