#include "ui/row/coach/ResultNotes.hpp"

#include "ui/players/Characters.hpp"
#include "ui/row/coach/ChanceGraph.hpp"
#include "ui/row/table/TableWidgets.hpp"
#include "words/coach/ReviewWords.hpp"

namespace gemline::ui {

std::string accuracyLine(std::optional<int> accuracy) {
    return accuracy ? tr("Accuracy {percent}", {{"percent", percentage(*accuracy)}})
                    : tr("Too little play to rate");
}

Box turningPointBox(const RowSession& game, const Review& review) {
    Box graph =
        drawing([&review, resigned = game.resigned()](Surface& surface, Rect rect) {
            if (review.empty()) return;
            const auto moment = keyMomentOf(review, resigned);
            chanceGraph(rect, review).draw(surface, moment ? moment->move : review.size() - 1);
        }).tall(64, 84);
    if (review.empty()) return game.history.played() > 0 ? std::move(graph) : nothing();
    const std::string title =
        tr({msg("Your chance to win, move by move"), msg("{name}'s chance to win, move by move")},
           ownerAt(game, Seat::One));
    const std::string words = gameSummaryText(review, game.resigned(), ownersOf(game));
    return column(theme::tight, text(title, theme::small.centred()), std::move(graph),
                  text(words, theme::small.in(theme::white).centred()).named("summary"));
}

Box reportCard(const RowSession& game, const Review& review, Seat seat, std::string portrait) {
    const std::string mistakes =
        trn("{count} mistake", "{count} mistakes", mistakesBy(review, seat).size());
    const std::string luck = tr("Lucky gems {lucky}, unlucky {unlucky}",
                                {{"lucky", countGems(review, seat, GemLuck::Good)},
                                 {"unlucky", countGems(review, seat, GemLuck::Bad)}});
    return row(theme::gap, icon(std::move(portrait), theme::iconSize),
               column(0, nameLabel(shownName(game, seat), theme::strong.in(colourOf(seat))),
                      text(factsOf({accuracyLine(accuracyOf(review, seat)), mistakes}),
                           theme::small.in(theme::white)),
                      text(luck, theme::small))
                   .grown());
}

Box reviewLegend() {
    return column(theme::gap, heading("target", tr("Accuracy")),
                  text(tr("It says how close the moves came to Expert's. A mistake is a move that "
                          "clearly cost chances or points.")),
                  heading("chart", tr("The graph")),
                  text(tr("The line is the blue row's chance to win, and a dot is a mistake. "
                          "Choose any part of it to go there.")),
                  heading("seed", tr("Luck")),
                  text(tr("A lucky gem adds {change} or more to its player's chance.",
                          {{"change", asPercent(luckyChange)}})));
}

} // namespace gemline::ui
