#pragma once

#include "cli/Console.hpp"
#include "core/row/RowSession.hpp"

namespace gemline::cli {

/// Each player's luck, accuracy and mistakes in a finished game.
void printReview(const Console& console, const RowSession& game);

} // namespace gemline::cli
