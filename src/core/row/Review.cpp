#include "core/row/Review.hpp"

#include "core/row/Opponent.hpp"
#include "core/row/Policies.hpp"

#include <algorithm>

namespace gemline {
namespace {

constexpr int futures = 1500;
constexpr std::size_t mostMarked = 3;

/// Every move meets the same futures, so differences are the moves' own. They are not the futures
/// that Expert chose on, which would flatter its choice.
double chanceAfter(const CompactPosition& position, RowMove move) {
    Random random(1);
    int halves = 0;
    for (int i = 0; i < futures; ++i) {
        const int lead =
            playedOut(position, move, Random(random.next()), carefulMove).leadOf(position.mover);
        halves += (lead >= 0 ? 1 : 0) + (lead > 0 ? 1 : 0);
    }
    return halves / (2.0 * futures);
}

} // namespace

MoveVerdict judgeMove(const RowPosition& position, RowMove played) {
    const double playedChance = chanceAfter(compact(position), played);
    const RowMove best = chooseMove(Opponent::Expert, position);
    const double bestChance = best == played ? playedChance : chanceAfter(compact(position), best);
    return {position.mover, played, bestChance > playedChance ? best : played, playedChance,
            std::max(bestChance, playedChance)};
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

} // namespace gemline
