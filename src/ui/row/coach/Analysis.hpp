#pragma once

#include "core/row/coach/Review.hpp"
#include "ui/players/DuelAnalysis.hpp"

namespace gemline::ui {

using Analysis = DuelAnalysis<RowPosition, Review>;

} // namespace gemline::ui
