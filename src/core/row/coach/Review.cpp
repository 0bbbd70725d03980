#include "core/row/coach/Review.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace gemline {
namespace {

/// The average penalty a move that halves the accuracy.
constexpr double halvingPenalty = 0.03;

} // namespace

Review reviewOf(const History<RowPosition>& history) {
    return finished(reviewInSteps(history));
}

Steps<Review> reviewInSteps(const History<RowPosition>& history) {
    return [history = history, game = history.start(),
            review = Review()]() mutable -> std::optional<Review> {
        if (review.size() == history.played()) return review;
        const std::size_t move = review.size();
        review.push_back(judgeMove(game.position(), history.moves()[move]));
        history.replay(move, game);
        return std::nullopt;
    };
}

double chanceDealtAt(const Review& review, std::size_t move) {
    if (move == 0) return 0;
    return review.at(move).bestChance - review.at(move - 1).chanceOf(review.at(move).mover);
}

GemLuck luckAt(const Review& review, std::size_t move) {
    const double change = chanceDealtAt(review, move);
    if (std::abs(change) < luckyChange) return GemLuck::Ordinary;
    return change > 0 ? GemLuck::Good : GemLuck::Bad;
}

int countGems(const Review& review, Seat seat, GemLuck luck) {
    int count = 0;
    for (std::size_t move = 0; move < review.size(); ++move) {
        if (review[move].mover == seat && luckAt(review, move) == luck) ++count;
    }
    return count;
}

std::vector<std::size_t> mistakesIn(const Review& review) {
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < review.size(); ++move) {
        if (review[move].isMistake()) moves.push_back(move);
    }
    return moves;
}

std::vector<std::size_t> mistakesBy(const Review& review, Seat seat) {
    std::vector<std::size_t> moves = mistakesIn(review);
    std::erase_if(moves, [&](std::size_t move) { return review[move].mover != seat; });
    std::ranges::stable_sort(moves, std::ranges::greater{}, [&](std::size_t move) {
        return std::pair(review[move].cost(), review[move].penalty());
    });
    return moves;
}

std::optional<int> accuracyOf(const Review& review, Seat seat) {
    const auto moves = std::ranges::count(review, seat, &MoveVerdict::mover);
    // Runs can fill a row with no point scored. Then hardly a move mattered, and any play looks
    // good.
    const bool isScoreless =
        std::ranges::all_of(review, [](const MoveVerdict& any) { return any.playedPoints == 0; });
    if (moves < fewestRatedMoves || isScoreless) return std::nullopt;
    double penalties = 0;
    for (const MoveVerdict& verdict : review)
        penalties += verdict.mover == seat ? verdict.penalty() : 0;
    const double average = penalties / static_cast<double>(moves);
    return static_cast<int>(std::lround(100 * std::exp2(-average / halvingPenalty)));
}

} // namespace gemline
