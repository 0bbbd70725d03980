#pragma once

#include "cli/Console.hpp"
#include "core/grid/session/GridSession.hpp"
#include "core/grid/versus/VersusSession.hpp"
#include "core/row/RowSession.hpp"

// The games as text.
namespace gemline::cli {

/// Both rows, with the index of each gap under them, and whose turn it is or who won.
void draw(const Console& console, const RowSession& session);

/// The board with its row and column numbers, the score, and the ending if there is one.
void draw(const Console& console, const GridSession& session);

/// The board, both scores, and whose turn it is or who won.
void draw(const Console& console, const VersusSession& session);

void printSeries(const Console& console, const Duel& finished);

inline constexpr std::string_view howToSwap =
    "To move, type a row, a column and up, down, left or right: 3 4 right";

/// Empty if it is.
std::optional<std::string_view> whyNotLegal(const GridPosition& position, Swap swap);

} // namespace gemline::cli
