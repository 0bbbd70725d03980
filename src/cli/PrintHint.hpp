#pragma once

#include "cli/Console.hpp"
#include "core/row/RowPosition.hpp"

namespace gemline::cli {

/// Expert's move, what it does, and why.
void printHint(const Console& console, const RowPosition& position);

} // namespace gemline::cli
