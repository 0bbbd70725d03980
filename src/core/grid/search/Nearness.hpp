#pragma once

#include "core/grid/rules/GridPosition.hpp"

namespace gemline {

/// An estimate, in hundredths of an ordinary move: the work that is left counts against it.
std::int64_t nearnessToGoals(const GridPosition& position);

} // namespace gemline
