#include "ui/row/ChanceGraph.hpp"

#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/row/Tray.hpp"

namespace gemline::ui {
namespace {

/// In the left corners, which the line seldom reaches: a game starts nearly level.
void drawScale(Surface& surface, Rect rect, const PerSeat<std::string>& names) {
    rect = rect.inset(10, 4);
    const PerSeat<Rect> corners{{rect.cutTop(16), rect.cutBottom(16)}};
    for (const Seat seat : bothSeats) {
        drawLabel(surface, names[seat] + " is sure to win", corners[seat],
                  theme::small.in(colourOf(seat).faded(0.8F)));
    }
}

} // namespace

std::size_t ChanceGraph::moveAt(float x) const {
    const float move = (x - rect.x) / rect.width * real(moves);
    return static_cast<std::size_t>(std::clamp(move, 0.F, real(moves - 1)));
}

void ChanceGraph::draw(Surface& surface, const Review& review, std::size_t current,
                       const PerSeat<std::string>& names) const {
    const Rect plot = rect.inset(0, 10);
    const auto columnOf = [&](std::size_t move) {
        return rect.column(static_cast<int>(move), static_cast<int>(moves));
    };
    const auto pointOf = [&](std::size_t move) {
        return Point{columnOf(move).centre().x,
                     plot.bottom() - plot.height * real(review[move].chanceOf(Seat::One))};
    };
    surface.fill(rect, theme::radius, {theme::well});
    surface.fill(columnOf(current), 4, {theme::white.faded(0.16F)});
    const float level = plot.centre().y;
    surface.line({rect.x, level}, {rect.right(), level}, 1, surface.palette.edge);

    drawScale(surface, rect, names);

    for (std::size_t move = 0; move < review.size(); ++move) {
        const Point point = pointOf(move);
        const Rect bar = columnOf(move).inset(1, 0);
        surface.fill({bar.x, std::min(point.y, level), bar.width, std::abs(point.y - level)}, 0,
                     {colourOf(point.y < level ? Seat::One : Seat::Two).faded(0.3F)});
    }
    for (std::size_t move = 1; move < review.size(); ++move)
        surface.line(pointOf(move - 1), pointOf(move), 2, theme::white);
    for (const Seat seat : bothSeats) {
        for (const std::size_t move : costliestMoves(review, seat)) {
            drawDot(surface, pointOf(move), 18, colourOf(seat));
            surface.text("!", pointOf(move), theme::strong.in(theme::night).centred());
        }
    }
}

} // namespace gemline::ui
