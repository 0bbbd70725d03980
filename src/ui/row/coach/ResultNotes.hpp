#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/Review.hpp"
#include "ui/layout/Box.hpp"

// What the coach says of a whole duel. The review is empty until it has been made, and must outlive
// the boxes.

namespace gemline::ui {

/// "Accuracy 73%".
std::string accuracyLine(std::optional<int> accuracy);

/// The graph of the chances, and how the game was lost.
Box turningPointBox(const RowSession& game, const Review& review);

/// A player's accuracy, mistakes and luck.
Box reportCard(const RowSession& game, const Review& review, Seat seat, std::string portrait);

/// What the review's figures mean.
Box reviewLegend();

} // namespace gemline::ui
