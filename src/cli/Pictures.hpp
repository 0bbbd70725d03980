#pragma once

#include "cli/Console.hpp"
#include "core/grid/session/GridSession.hpp"
#include "core/row/RowSession.hpp"

// The games as text.
namespace gemline::cli {

/// Both rows, with the index of each gap under them, and whose turn it is or who won.
void draw(const Console& console, const RowSession& session);

/// The board with its row and column numbers, the score, and the ending if there is one.
void draw(const Console& console, const GridSession& session);

} // namespace gemline::cli
