#pragma once

#include "cli/Console.hpp"
#include "core/row/RowSession.hpp"

namespace gemline::cli {

/// Each player's luck, accuracy and mistakes in a finished game, and how it was lost.
void printReview(const Console& console, const RowSession& game);

} // namespace gemline::cli
