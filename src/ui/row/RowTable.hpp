#pragma once

#include "ui/row/RowLayout.hpp"

// What stands around and between the two rows.
namespace gemline::ui {

/// The rule set, the seed, and the tally of the series.
void drawRowHeading(Surface& surface, const RowLayout& layout, const RowSession& game);

/// Whose turn it is, and what they hold.
void drawTurn(Surface& surface, const RowLayout& layout, const RowSession& game);
void drawResult(Surface& surface, const RowLayout& layout, const RowSession& game);

} // namespace gemline::ui
