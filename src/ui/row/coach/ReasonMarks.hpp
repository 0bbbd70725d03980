#pragma once

#include "core/row/coach/Reason.hpp"
#include "ui/row/table/RowTable.hpp"

#include <vector>

namespace gemline::ui {

/// A mistake on the table: the played move, the better one, and the next gem if the reason speaks
/// of it. That has the colour of the move which it follows.
std::vector<Mark> marksOfMistake(const RowPosition& position, const Reason& reason);

} // namespace gemline::ui
