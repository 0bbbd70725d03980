#include "ui/row/coach/GameSummary.hpp"

#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/row/Characters.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/coach/ChanceGraph.hpp"

#include <fmt/format.h>

namespace gemline::ui {

void drawAccuracy(Surface& surface, Rect rect, const Review& review, Seat seat) {
    if (const auto accuracy = accuracyOf(review, seat))
        drawLabel(surface, fmt::format("Accuracy {}%", *accuracy), rect, theme::small.centred());
}

void drawTurningPoint(Surface& surface, Rect rect, const RowSession& game, const Review& review) {
    const auto move = turningPoint(review);
    if (!move) return;
    const MoveVerdict& verdict = review[*move];
    const std::string whose =
        loneHuman(game) == verdict.mover ? "your" : shownName(game, verdict.mover) + "'s";
    const std::string why =
        verdict.isMistake()
            ? fmt::format("It cut {} chance to win from {} to {}.", whose,
                          asPercent(verdict.bestChance), asPercent(verdict.playedChance))
            : "No mistake was made there: the gem decided it.";
    const std::string words =
        fmt::format("The {} was move {}. {}", nameOfTurn(review, *move), *move + 1, why);
    drawCentredParagraph(surface, words, rect.cutBottom(38, 2),
                         theme::small.in(theme::white).centred());
    drawLabel(surface, "Chance to win, move by move: " + shownName(game, Seat::One),
              rect.cutTop(18), theme::small.centred());
    ChanceGraph(rect, review).draw(surface, *move);
}

} // namespace gemline::ui
