#pragma once

#include "core/row/coach/Review.hpp"
#include "ui/draw/Surface.hpp"

namespace gemline::ui {

/// Seat one's chance to win after each move, on a scale from 0 to 100%.
class ChanceGraph {
public:
    /// The review must have a move, and outlive the graph.
    ChanceGraph(Rect rect, const Review& review)
        : scale_(rect.height < heightForAScale ? Rect{} : rect.cutLeft(40, 4)), plot_(rect),
          review_(review) {}

    [[nodiscard]] std::optional<std::size_t> moveAt(Point point) const;
    void draw(Surface& surface, std::size_t current) const;

private:
    static constexpr float heightForAScale = 60;

    [[nodiscard]] Rect columnOf(std::size_t move) const {
        return plot_.column(static_cast<int>(move), static_cast<int>(review_.size()));
    }
    [[nodiscard]] float heightOf(double chance) const {
        return plot_.inset(0, scale_.width > 0 ? 9 : 5).at(0, 1 - real(chance)).y;
    }
    [[nodiscard]] Point pointOf(std::size_t move) const {
        return {columnOf(move).centre().x, heightOf(review_[move].chanceOf(Seat::One))};
    }

    Rect scale_;
    Rect plot_;
    const Review& review_;
};

} // namespace gemline::ui
