#include "ui/row/coach/ChanceGraph.hpp"

#include "words/coach/Wording.hpp"

#include <utility>

namespace gemline::ui {

MoveGraph chanceGraph(Rect rect, const Review& review) {
    std::vector<MoveGraph::Move> moves;
    for (const auto& verdict : review) moves.push_back({real(verdict.chanceOf(Seat::One))});
    for (const std::size_t move : mistakesIn(review)) moves[move].mistakeBy = review[move].mover;
    return {rect, std::move(moves), {asPercent(0), asPercent(0.5), asPercent(1)}};
}

} // namespace gemline::ui
