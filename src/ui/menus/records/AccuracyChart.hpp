#pragma once

#include "core/save/Records.hpp"
#include "ui/layout/Box.hpp"

namespace gemline::ui {

/// The latest unassisted duels that have been judged, on a scale from 0 to 100%.
Box accuracyChart(const Records& records);

} // namespace gemline::ui
