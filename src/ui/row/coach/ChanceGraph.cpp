#include "ui/row/coach/ChanceGraph.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/row/table/Tray.hpp"
#include "words/coach/Wording.hpp"

#include <algorithm>
#include <cmath>

namespace gemline::ui {

std::optional<std::size_t> ChanceGraph::moveAt(Point point) const {
    if (!plot_.contains(point)) return std::nullopt;
    return std::min(
        static_cast<std::size_t>((point.x - plot_.x) / plot_.width * real(review_.size())),
        review_.size() - 1);
}

void ChanceGraph::draw(Surface& surface, std::size_t current) const {
    drawWell(surface, plot_);
    surface.fill(columnOf(current), 4, {theme::white.faded(0.22F)});
    for (const double chance : {0.0, 0.5, 1.0}) {
        const float y = heightOf(chance);
        surface.line({plot_.x, y}, {plot_.right(), y}, 1, theme::white.faded(0.16F));
        if (scale_.width > 0)
            surface.text(asPercent(chance), {scale_.right(), y}, theme::small.right());
    }
    const float middle = heightOf(0.5);
    for (std::size_t move = 0; move < review_.size(); ++move) {
        const Point point = pointOf(move);
        const Rect bar = columnOf(move).inset(0.7F, 0);
        surface.fill({bar.x, std::min(point.y, middle), bar.width, std::abs(point.y - middle)}, 0,
                     {colourOf(point.y < middle ? Seat::One : Seat::Two).faded(0.4F)});
    }
    for (std::size_t move = 1; move < review_.size(); ++move)
        surface.line(pointOf(move - 1), pointOf(move), 2, theme::white);
    const float dot = scale_.width > 0 ? 9 : 6;
    for (const std::size_t move : mistakesIn(review_)) {
        drawDot(surface, pointOf(move), dot + 3, theme::night);
        drawDot(surface, pointOf(move), dot, colourOf(review_[move].mover));
    }
}

} // namespace gemline::ui
