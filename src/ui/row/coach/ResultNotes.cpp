#include "ui/row/coach/ResultNotes.hpp"

#include "core/row/coach/ReviewWords.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/row/Characters.hpp"
#include "ui/row/coach/ChanceGraph.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

PlayerName playerNameAt(const RowSession& game, Seat seat) {
    if (loneHuman(game) == seat) return {"You", "your"};
    const std::string name = shownName(game, seat);
    return {name, fmt::format("{name}'s", fmt::arg("name", name))};
}

} // namespace

void drawAccuracy(Surface& surface, Rect rect, const Review& review, Seat seat) {
    if (review.empty()) return;
    const auto accuracy = accuracyOf(review, seat);
    drawLabel(surface,
              accuracy ? fmt::format("Accuracy {accuracy}%", fmt::arg("accuracy", *accuracy))
                       : "Too little play to rate",
              rect, theme::small.centred());
}

void drawTurningPoint(Surface& surface, Rect rect, const RowSession& game, const Review& review) {
    if (review.empty()) return;
    const std::string words = gameSummaryText(
        review, game.resigned(), {{playerNameAt(game, Seat::One), playerNameAt(game, Seat::Two)}});
    drawCentredParagraph(surface, words, rect.cutBottom(38, 2),
                         theme::small.in(theme::white).centred());
    drawLabel(surface,
              fmt::format("Chance to win, move by move: {name}",
                          fmt::arg("name", shownName(game, Seat::One))),
              rect.cutTop(18), theme::small.centred());
    const auto moment = keyMomentOf(review, game.resigned());
    ChanceGraph(rect, review).draw(surface, moment ? moment->move : review.size() - 1);
}

} // namespace gemline::ui
