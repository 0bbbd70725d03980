#include "ui/players/MoveGraph.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/players/PlayerWidgets.hpp"

#include <algorithm>
#include <cmath>

namespace gemline::ui {

std::optional<std::size_t> MoveGraph::moveAt(Point point) const {
    if (!plot_.contains(point)) return std::nullopt;
    return std::min(
        static_cast<std::size_t>((point.x - plot_.x) / plot_.width * real(moves_.size())),
        moves_.size() - 1);
}

void MoveGraph::draw(Surface& surface, std::size_t current) const {
    drawWell(surface, plot_);
    surface.fill(columnOf(current), 4, {theme::white.faded(0.22F)});
    drawScale(surface);
    const float middle = levelOf(0.5F);
    for (std::size_t move = 0; move < moves_.size(); ++move) {
        const Point point = pointOf(move);
        const Rect bar = columnOf(move).inset(0.7F, 0);
        surface.fill({bar.x, std::min(point.y, middle), bar.width, std::abs(point.y - middle)}, 0,
                     {colourOf(point.y < middle ? Seat::One : Seat::Two).faded(0.4F)});
    }
    for (std::size_t move = 1; move < moves_.size(); ++move)
        surface.line(pointOf(move - 1), pointOf(move), 2, theme::white);
    drawMistakes(surface);
}

void MoveGraph::drawScale(Surface& surface) const {
    for (std::size_t line = 0; line < labels_.size(); ++line) {
        const float y = levelOf(real(line) / 2);
        surface.line({plot_.x, y}, {plot_.right(), y}, 1, theme::white.faded(0.16F));
        if (scale_.width > 0)
            surface.text(labels_.at(line), {scale_.right(), y}, theme::small.right());
    }
}

void MoveGraph::drawMistakes(Surface& surface) const {
    const float dot = scale_.width > 0 ? 9 : 6;
    for (std::size_t move = 0; move < moves_.size(); ++move) {
        const auto seat = moves_[move].mistakeBy;
        if (!seat) continue;
        drawDot(surface, pointOf(move), dot + 3, theme::night);
        drawDot(surface, pointOf(move), dot, colourOf(*seat));
    }
}

} // namespace gemline::ui
