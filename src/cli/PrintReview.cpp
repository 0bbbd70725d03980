#include "cli/PrintReview.hpp"

#include "core/row/RowText.hpp"
#include "core/row/coach/ReasonWords.hpp"
#include "core/row/coach/Review.hpp"

#include <cmath>

namespace gemline::cli {
namespace {

/// By name, since "your" would be wrong for one of the two who may be reading.
void printMove(const Console& console, const RowSession& game, const MoveVerdict& verdict,
               std::size_t move) {
    const Seat seat = verdict.mover;
    console.say("  Move {}: {} cost {:.0f}%; {} was better", move + 1,
                toString(verdict.played, seat), 100 * verdict.cost(), toString(verdict.best, seat));
    const RowOwners owners{game.nameAt(seat) + "'s", game.nameAt(other(seat)) + "'s"};
    console.say("    {}", explain(reasonFor(game.history.after(move).position(), verdict), owners));
}

void printSeat(const Console& console, const RowSession& game, const Review& verdicts, Seat seat) {
    console.say("{}: luck {:+}%, mistakes {}%", game.nameAt(seat),
                std::lround(100 * totalLuck(verdicts, seat)),
                -std::lround(100 * totalCost(verdicts, seat)));
    if (const auto accuracy = accuracyOf(verdicts, seat)) {
        console.say("  Accuracy: {} of 100", *accuracy);
    }
    for (const std::size_t move : costliestMoves(verdicts, seat))
        printMove(console, game, verdicts[move], move);
}

} // namespace

void printReview(const Console& console, const RowSession& game) {
    const Review verdicts = reviewOf(game.history);
    for (const Seat seat : bothSeats) printSeat(console, game, verdicts, seat);
}

} // namespace gemline::cli
