#pragma once

#include "ui/row/table/Tray.hpp"

// How a row's blocks are bound together and priced.
namespace gemline::ui {

/// Behind the gems. `shift` moves them along the tray, in slots.
void drawBlocks(Surface& surface, const Tray& tray, const GemList& row, const RowRules& rules,
                float shift);

} // namespace gemline::ui
