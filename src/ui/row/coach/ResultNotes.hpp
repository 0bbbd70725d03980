#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/Review.hpp"
#include "ui/draw/Surface.hpp"

// What the coach says on the results of a duel. The review is empty until it has been made.
namespace gemline::ui {

void drawAccuracy(Surface& surface, Rect rect, const Review& review, Seat seat);
void drawTurningPoint(Surface& surface, Rect rect, const RowSession& game, const Review& review);

} // namespace gemline::ui
