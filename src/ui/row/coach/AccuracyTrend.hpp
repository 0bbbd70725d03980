#pragma once

#include "core/save/Records.hpp"
#include "ui/draw/Surface.hpp"

namespace gemline::ui {

/// A bar for each of the latest unassisted games that have been judged.
void drawAccuracyTrend(Surface& surface, Rect rect, const Records& records);

} // namespace gemline::ui
