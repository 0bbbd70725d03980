#include "ui/players/PlayerWidgets.hpp"
#include "ui/players/StartDuel.hpp"
#include "ui/versus/LeadGraph.hpp"
#include "ui/versus/VersusReviewScreen.hpp"
#include "words/VersusWords.hpp"

#include <cmath>
#include <utility>

// The half of VersusReviewScreen that says what its state looks like.

namespace gemline::ui {
namespace {

std::string nameOfRank(const SwapVerdict& verdict, std::size_t rank) {
    if (rank == verdict.rank) return trc("move", "Played");
    // TRANSLATORS: A move's place among the best moves.
    return rank == 0 ? trc("move", "Best") : tr("No. {number}", {{"number", rank + 1}});
}

Colour colourOfRank(const SwapVerdict& verdict, std::size_t rank) {
    if (verdict.isAsGoodAsBest(rank)) return theme::good;
    return rank == verdict.rank && verdict.isMistake() ? theme::bad : theme::white;
}

} // namespace

Box VersusReviewScreen::layout() {
    const Rect area = shell().area();
    const BoardSize size = game_.position().grid.board.size();
    const float gap = shape() == Shape::Wide ? theme::gap : theme::tight;
    Box notes = card(list("review", column(theme::gap, comment(), ranking(), scores()).fitting())
                         .about(std::to_string(current_))
                         .tall(theme::controlSize, 200))
                    .grown();
    if (shape() == Shape::Upright) {
        return stack(view_.board().deselectKey(),
                     column(gap, navigation(),
                            boardBox({area.width - 2 * gap, area.height - 330}, size, shape()),
                            std::move(notes), steps()))
            .padded(gap);
    }
    const float panelWidth = shape() == Shape::Wide ? 340 : 290;
    return stack(view_.board().deselectKey(),
                 row(gap,
                     boardBox({area.width - panelWidth - 3 * gap, area.height - 2 * gap}, size,
                              shape()),
                     column(gap, navigation(), std::move(notes), steps())
                         .wide(panelWidth, panelWidth)
                         .widthAtMost(420)
                         .heightAtMost(640)
                         .grown())
                     .widthAtMost(1060))
        .padded(gap);
}

Box VersusReviewScreen::navigation() {
    const auto stepper = [this](const char* name, std::string words, Key key, std::size_t move) {
        return glyphButton({name, std::move(words), name, [this, move] { goTo(move); },
                            KeyPress{key}, move < review().size()})
            .repeating()
            .down(Place::Centre);
    };
    Box graph =
        Box{{.look = Look::Area, .id = "graph"}}.painted([this](Surface& surface, Rect rect) {
            isReady() ? leadGraph(rect, review()).draw(surface, current_) : drawWell(surface, rect);
        });
    graph = std::move(graph).described(tr("Who led after each move"));
    const auto bar = [&](Box middle) {
        return row(theme::tight, backButton(back()),
                   stepper("previous", tr("Previous"), Key::PageUp, current_ - 1),
                   std::move(middle).grown(),
                   stepper("next", tr("Next"), Key::PageDown, current_ + 1))
            .fixedHeight(theme::controlSize);
    };
    if (shape() != Shape::Wide) return bar(std::move(graph));
    return column(theme::gap, bar(card(label(tr("Review"), theme::figure.centred()), 0)),
                  std::move(graph).fixedHeight(120));
}

Box VersusReviewScreen::scores() const {
    Boxes lines;
    for (const Seat seat : bothSeats) {
        const auto accuracy = accuracyOf(review(), seat);
        const std::string report =
            factsOf({accuracy ? tr("Accuracy {percent}", {{"percent", percentage(*accuracy)}}) : "",
                     isReady() ? trn("{count} mistake", "{count} mistakes",
                                     mistakesBy(review(), seat).size())
                               : ""});
        lines.push_back(
            row(theme::gap, icon(portraitOf(shell().settings(), game_, seat), 36),
                column(0, nameLabel(shownName(game_, seat), theme::strong.in(colourOf(seat))),
                       text(report, theme::small))
                    .grown(),
                label(grouped(view_.score(seat)), theme::figure.in(theme::gold))
                    .named(scoreIdOf(seat))));
    }
    return well(column(theme::tight, std::move(lines)));
}

Box VersusReviewScreen::comment() const {
    if (!isReady())
        return column(2, text(tr("Review"), theme::strong), text(tr("Judging every move.")));
    const std::string title = factsOf(
        {tr("Move {number} of {moves}: {name}", {{"number", current_ + 1},
                                                 {"moves", review().size()},
                                                 {"name", shownName(game_, verdict().mover)}}),
         verdict().isMistake() ? tr("a mistake") : ""});
    const bool showsReply = trial_ && trial_->reply && view_.isAtRest();
    const std::string reply =
        showsReply ? trn("The arrow shows the biggest reply, which clears {count} gem.",
                         "The arrow shows the biggest reply, which clears {count} gems.",
                         trial_->replyGain.gems)
                   : "";
    return column(2, text(title, theme::strong.in(colourOf(verdict().mover))),
                  text(paragraphOf({judgement(), reply})))
        .live();
}

std::string VersusReviewScreen::judgement() const {
    const std::size_t rank = trial_ ? trial_->rank : chosen_;
    const RatedSwap& move = verdict().ranking.at(rank);
    const bool isGood = verdict().isAsGoodAsBest(rank);
    if (hidesAnswer_ && trial_)
        return paragraphOf(
            {whyGood(move), tr("There is a better one. Tap the board to try again.")});
    if (hidesAnswer_)
        return paragraphOf({tr("The arrow shows what was played."),
                            tr("There was a clearly better move."), tr("Can you find it?")});
    if (trial_ && trial_->wasTried && isGood) return paragraphOf({tr("Found it!"), whyGood(move)});
    if (isGood && rank != verdict().rank && !verdict().isAsGoodAsBest(verdict().rank))
        return whyBetter(move, verdict().played());
    return whyGood(move);
}

Box VersusReviewScreen::ranking() {
    constexpr std::size_t shown = 3;
    if (!isReady() || hidesAnswer_) return nothing();
    Boxes moves;
    for (std::size_t rank = 0; rank < verdict().ranking.size(); ++rank) {
        if (rank < shown || rank == verdict().rank) moves.push_back(rankedMove(rank));
    }
    return column(
        theme::tight, evenly(theme::tight, std::move(moves)),
        text(tr("Average points gained on the other player. Press twice to see it played."),
             theme::small));
}

Box VersusReviewScreen::rankedMove(std::size_t rank) {
    const std::string name = nameOfRank(verdict(), rank);
    const Colour colour = colourOfRank(verdict(), rank);
    Box face = column(0,
                      label(withSign(std::llround(verdict().ranking.at(rank).net())),
                            theme::large.in(colour).centred()),
                      label(name, theme::small.centred()));
    return tile(
               "rank." + std::to_string(rank + 1), [this, rank] { choose(rank); },
               outlined(well(std::move(face), theme::tight),
                        theme::gold.faded(rank == chosen_ ? 1 : 0)))
        .chosen(rank == chosen_);
}

Box VersusReviewScreen::steps() {
    const Action playOn{
        "playOn",         tr("Play on from here"),
        "play",           [this] { playDuel(shell(), playOnFrom(game_, current_)); },
        KeyPress{Key::P}, isReady()};
    return row(theme::tight, button(playOn).grown(), button(nextStep(), Look::Primary).grown())
        .fitting();
}

Action VersusReviewScreen::nextStep() {
    const auto reveal = [this] {
        hidesAnswer_ = false;
        chosen_ = 0;
        putBack();
    };
    if (hidesAnswer_) return {"step", tr("Show me"), "", reveal, KeyPress{Key::S}};
    if (humanMistakes().empty()) return {"step", tr("Done"), "", back(), std::nullopt, isReady()};
    return {"step", tr("Next mistake"), "", [this] { goToNextMistake(); }, KeyPress{Key::N}};
}

std::optional<Swap> VersusReviewScreen::markedMove() const {
    if (!isReady()) return std::nullopt;
    return trial_ ? trial_->reply : verdict().ranking.at(chosen_).swap;
}

void VersusReviewScreen::drawBehind(Surface& surface) const {
    view_.board().drawBehind(surface, *world());
    drawTurnGlow(surface, view_, shape());
}

void VersusReviewScreen::drawInFront(Surface& surface) const {
    if (!isReady()) return view_.board().drawInFront(surface);
    const Colour colour =
        trial_ ? colourOf(other(verdict().mover)) : colourOfRank(verdict(), chosen_);
    view_.board().drawInFront(surface, {.hint = markedMove(), .colour = colour});
}

AccessibleItems VersusReviewScreen::describeDrawing() const {
    return view_.board().describe(view_.seen().grid.board, markedMove());
}

} // namespace gemline::ui
