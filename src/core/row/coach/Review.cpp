#include "core/row/coach/Review.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gemline {
namespace {

constexpr std::size_t mostMarked = 3;

/// The average cost a move that halves the accuracy.
constexpr double halvingCost = 0.03;

/// How far this move's gem and choice together lowered a seat's chance.
double harmAt(const Review& review, std::size_t move, Seat seat) {
    const double moversLoss = review[move].cost() - luckAt(review, move);
    return review[move].mover == seat ? moversLoss : -moversLoss;
}

} // namespace

Review reviewOf(const History<RowPosition>& history) {
    Review review;
    RowGame game = history.start();
    for (std::size_t move = 0; move < history.played(); ++move) {
        review.push_back(judgeMove(game.position(), history.moves()[move]));
        game.playUnrecorded(history.moves()[move]);
    }
    return review;
}

double luckAt(const Review& review, std::size_t move) {
    if (move == 0) return 0;
    return review.at(move).bestChance - review.at(move - 1).chanceOf(review.at(move).mover);
}

double totalLuck(const Review& review, Seat seat) {
    double luck = 0;
    for (std::size_t move = 0; move < review.size(); ++move) {
        luck += (review[move].mover == seat ? 1 : -1) * luckAt(review, move);
    }
    return luck;
}

double totalCost(const Review& review, Seat seat) {
    double cost = 0;
    for (const MoveVerdict& verdict : review) cost += verdict.mover == seat ? verdict.cost() : 0;
    return cost;
}

std::vector<std::size_t> costliestMoves(const Review& review, Seat seat) {
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < review.size(); ++move) {
        if (review[move].mover == seat && review[move].isMistake()) moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::ranges::greater{},
                             [&](std::size_t move) { return review[move].cost(); });
    moves.resize(std::min(moves.size(), mostMarked));
    return moves;
}

std::vector<std::size_t> mistakesIn(const Review& review) {
    std::vector<std::size_t> marked = costliestMoves(review, Seat::One);
    for (const std::size_t move : costliestMoves(review, Seat::Two)) marked.push_back(move);
    std::ranges::sort(marked);
    return marked;
}

std::optional<std::size_t> turningPoint(const Review& review) {
    if (review.empty()) return std::nullopt;
    const Seat loser = review.back().chanceOf(Seat::One) < 0.5 ? Seat::One : Seat::Two;
    const std::vector<std::size_t> mistakes = costliestMoves(review, loser);
    if (!mistakes.empty() && review[mistakes.front()].isCostly()) return mistakes.front();

    std::vector<std::size_t> moves(review.size());
    std::iota(moves.begin(), moves.end(), std::size_t{0});
    return std::ranges::max(moves, {},
                            [&](std::size_t move) { return harmAt(review, move, loser); });
}

std::optional<int> accuracyOf(const Review& review, Seat seat) {
    const auto moves = std::ranges::count(review, seat, &MoveVerdict::mover);
    if (moves == 0) return std::nullopt;
    const double averageCost = totalCost(review, seat) / static_cast<double>(moves);
    return static_cast<int>(std::lround(100 * std::exp2(-averageCost / halvingCost)));
}

} // namespace gemline
