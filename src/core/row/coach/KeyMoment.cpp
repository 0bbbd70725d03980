#include "core/row/coach/KeyMoment.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace gemline {
namespace {

constexpr double evenChance = 0.5;

/// Once the gem is dealt, and before it is played.
double chanceBeforeMove(const MoveVerdict& verdict, Seat seat) {
    return verdict.mover == seat ? verdict.bestChance : 1 - verdict.bestChance;
}

double highestChanceOf(std::span<const MoveVerdict> verdicts, Seat seat) {
    double highest = 0;
    for (const MoveVerdict& verdict : verdicts)
        highest = std::max({highest, chanceBeforeMove(verdict, seat), verdict.chanceOf(seat)});
    return highest;
}

Seat loserOf(const Review& review) {
    const double last = review.back().chanceOf(Seat::One);
    if (last != evenChance) return last < evenChance ? Seat::One : Seat::Two;
    return std::ranges::max(bothSeats, {},
                            [&](Seat seat) { return highestChanceOf(review, seat); });
}

double harmOf(const std::optional<KeyMoment>& moment) {
    return moment ? moment->chanceBefore - moment->chanceAfter : 0;
}

std::optional<KeyMoment> worstMoveOf(const Review& review, Seat loser) {
    const auto momentAt = [&](std::size_t move, KeyMoment::Kind kind) {
        return KeyMoment{kind, move, loser, review[move].bestChance, review[move].playedChance};
    };
    const std::vector<std::size_t> mistakes = mistakesBy(review, loser);
    for (const std::size_t move : mistakes) {
        if (isTurningPoint(review, move)) return momentAt(move, KeyMoment::Kind::TurningPoint);
    }
    if (mistakes.empty() || review[mistakes.front()].cost() <= excusableLoss.fraction())
        return std::nullopt;
    return momentAt(mistakes.front(), KeyMoment::Kind::BiggestSlip);
}

std::optional<KeyMoment> worstGemFor(const Review& review, Seat loser) {
    std::optional<KeyMoment> worst;
    for (std::size_t move = 1; move < review.size(); ++move) {
        const KeyMoment deal{KeyMoment::Kind::WorstGem, move, loser,
                             review[move - 1].chanceOf(loser),
                             chanceBeforeMove(review[move], loser)};
        if (harmOf(deal) >= luckyChange && harmOf(deal) > harmOf(worst)) worst = deal;
    }
    return worst;
}

} // namespace

bool isTurningPoint(const Review& review, std::size_t move) {
    const MoveVerdict& verdict = review.at(move);
    return verdict.isCostly() && verdict.bestChance >= evenChance &&
           verdict.playedChance < evenChance &&
           highestChanceOf(std::span(review).subspan(move + 1), verdict.mover) < evenChance;
}

std::optional<KeyMoment> keyMomentOf(const Review& review, std::optional<Seat> resigned) {
    if (review.empty()) return std::nullopt;
    const Seat loser = resigned.value_or(loserOf(review));
    const auto move = worstMoveOf(review, loser);
    const bool gaveUpAhead = resigned && review.back().chanceOf(loser) >= evenChance;
    // A player learns more from a costly move than from a gem, even a worse one.
    if (gaveUpAhead || harmOf(move) > bearableLoss.fraction()) return move;
    const auto gem = worstGemFor(review, loser);
    return harmOf(gem) > harmOf(move) ? gem : move;
}

} // namespace gemline
