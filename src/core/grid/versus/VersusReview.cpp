#include "core/grid/versus/VersusReview.hpp"

#include "core/grid/search/Hint.hpp"
#include "core/grid/versus/Playout.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace gemline {
namespace {

using SwapRanking = std::vector<RatedSwap>;

/// Every move of a position meets the same futures, so that their luck mostly cancels.
RatedSwap ratedSwap(const VersusPosition& position, Swap swap) {
    constexpr int futures = 240;
    Playout playout(position, Horizon::Reply);
    Random random = randomFrom(position);
    Exchange total;
    for (int future = 0; future < futures; ++future) {
        const Exchange one = playout.after(swap, Random(random.next()));
        total = {total.own + one.own, total.reply + one.reply};
    }
    return {fromTheMatchingGem(position.grid.board, swap), sureGainOf(position, swap),
            static_cast<double>(total.own) / futures, static_cast<double>(total.reply) / futures};
}

/// Plays the move on `game`.
SwapVerdict verdictOnSwap(const History<VersusPosition>& history, std::size_t move,
                          VersusGame& game, SwapRanking ranking) {
    const Swap swap = history.moves()[move];
    const std::size_t rank = rankOf(ranking, swap);
    // Two specials go off where the moved one arrives, so the way round can matter.
    ranking[rank].sure = sureGainOf(game.position(), swap);
    ranking[rank].swap = swap;
    const VersusTurn turn = history.replay(move, game);
    return {turn.mover, std::move(ranking), rank, turn.points, game.position().leadOf(Seat::One)};
}

} // namespace

Steps<SwapRanking> rankingInSteps(const VersusPosition& position) {
    return [position = position, ranking = SwapRanking()]() mutable -> std::optional<SwapRanking> {
        const SwapList moves = position.legalMoves();
        ranking.push_back(ratedSwap(position, moves[static_cast<int>(ranking.size())]));
        if (std::ssize(ranking) < moves.size()) return std::nullopt;
        std::ranges::stable_sort(ranking, std::ranges::greater{}, &RatedSwap::net);
        return ranking;
    };
}

std::size_t rankOf(const SwapRanking& ranking, Swap swap) {
    const auto found = std::ranges::find_if(ranking, [swap](const RatedSwap& any) {
        return any.swap == swap || any.swap == swap.reversed();
    });
    return static_cast<std::size_t>(found - ranking.begin());
}

Steps<RatedSwap> adviceInSteps(const VersusPosition& position) {
    return [search = rankingInSteps(position)]() -> std::optional<RatedSwap> {
        const auto ranking = search();
        return ranking ? std::optional(ranking->front()) : std::nullopt;
    };
}

Steps<VersusReview> reviewInSteps(const History<VersusPosition>& history) {
    return [history = history, game = history.start(), review = VersusReview(),
            search = Steps<SwapRanking>()]() mutable -> std::optional<VersusReview> {
        if (review.size() == history.played()) return review;
        if (!search) search = rankingInSteps(game.position());
        if (auto ranking = search()) {
            review.push_back(verdictOnSwap(history, review.size(), game, std::move(*ranking)));
            search = nullptr;
        }
        return std::nullopt;
    };
}

std::vector<std::size_t> mistakesBy(const VersusReview& review, Seat seat) {
    std::vector<std::size_t> moves;
    for (std::size_t move = 0; move < review.size(); ++move) {
        if (review[move].mover == seat && review[move].isMistake()) moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::ranges::greater{},
                             [&](std::size_t move) { return review[move].cost(); });
    return moves;
}

std::optional<int> accuracyOf(const VersusReview& review, Seat seat) {
    constexpr int fewestMoves = 6;
    constexpr double halvingCost = 5; // In points a move.
    const auto moves = std::ranges::count(review, seat, &SwapVerdict::mover);
    if (moves < fewestMoves) return std::nullopt;
    double cost = 0;
    for (const SwapVerdict& verdict : review) cost += verdict.mover == seat ? verdict.cost() : 0;
    return static_cast<int>(
        std::lround(100 * std::exp2(-cost / static_cast<double>(moves) / halvingCost)));
}

} // namespace gemline
