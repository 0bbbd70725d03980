#pragma once

#include "core/codes/BodyFields.hpp"
#include "core/grid/board/Board.hpp"
#include "core/grid/rules/GridRules.hpp"

// The parts of Gem Grid that both a challenge's code and a level's hold. Reading throws CodeError,
// or std::logic_error for a cell or a goal that is none.
namespace gemline {

void visitColourCount(BodyFields fields, GridRules& rules);
void visitColourOrder(BodyFields fields, GridRules& rules);
/// With the scores for stars.
void visitGoals(BodyFields fields, GridRules& rules);
void visitBoard(BodyFields fields, Board& board);
void visitMove(BodyFields fields, Swap& move, BoardSize size);

} // namespace gemline
