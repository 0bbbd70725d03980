#pragma once

#include "core/grid/versus/VersusReview.hpp"
#include "ui/players/MoveGraph.hpp"

namespace gemline::ui {

/// Who led by how much after each move. The review must have one.
MoveGraph leadGraph(Rect rect, const VersusReview& review);

} // namespace gemline::ui
