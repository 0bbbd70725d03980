#include "cli/PrintReview.hpp"

#include "core/row/RowText.hpp"
#include "words/coach/ReasonWords.hpp"
#include "words/coach/ReviewWords.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <vector>

namespace gemline::cli {
namespace {

/// By name, since "your" would be wrong for one of the two who may be reading.
Owner playerNameAt(const RowSession& game, Seat seat) {
    return Owner::named(game.nameAt(seat));
}

void printMistake(const Console& console, const RowSession& game, const MoveVerdict& verdict,
                  std::size_t move) {
    const Seat seat = verdict.mover;
    // Scripts read this line and that of the accuracy, so their shapes are fixed.
    console.say("  Move {}: {} cost {:.0f}%; {} was better", move + 1,
                toString(verdict.played, seat), 100 * verdict.cost(), toString(verdict.best, seat));
    const RowOwners owners{playerNameAt(game, seat), playerNameAt(game, other(seat))};
    console.say("    {}", explain(reasonFor(game.history.after(move).position(), verdict), owners));
}

void printSeat(const Console& console, const RowSession& game, const Review& review, Seat seat) {
    const std::vector<std::size_t> mistakes = mistakesBy(review, seat);
    console.say(
        "{}", fmt::format("{name}: lucky gems {lucky}, unlucky gems {unlucky}, mistakes {mistakes}",
                          fmt::arg("name", game.nameAt(seat)),
                          fmt::arg("lucky", countGems(review, seat, GemLuck::Good)),
                          fmt::arg("unlucky", countGems(review, seat, GemLuck::Bad)),
                          fmt::arg("mistakes", mistakes.size())));
    if (const auto accuracy = accuracyOf(review, seat)) {
        console.say("  Accuracy: {} of 100", *accuracy);
    } else {
        console.say("  Too little play to rate.");
    }
    for (const std::size_t move : mistakes) printMistake(console, game, review[move], move);
}

} // namespace

void printReview(const Console& console, const RowSession& game) {
    const Review review = reviewOf(game.history);
    for (const Seat seat : bothSeats) printSeat(console, game, review, seat);
    console.say("{}",
                gameSummaryText(review, game.resigned(),
                                {{playerNameAt(game, Seat::One), playerNameAt(game, Seat::Two)}}));
}

} // namespace gemline::cli
