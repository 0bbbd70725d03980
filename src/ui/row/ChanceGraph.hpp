#pragma once

#include "core/row/Review.hpp"
#include "ui/draw/Surface.hpp"

namespace gemline::ui {

/// The winning chance after each move: seat one's side is the top, and seat two's the bottom.
struct ChanceGraph {
    Rect rect;
    std::size_t moves; ///< In the whole game, of which the review may hold only the first so far.

    [[nodiscard]] std::size_t moveAt(float x) const;
    void draw(Surface& surface, const Review& review, std::size_t current,
              const PerSeat<std::string>& names) const;
};

} // namespace gemline::ui
