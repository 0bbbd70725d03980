#include "core/grid/search/Hint.hpp"

#include "core/game/Halving.hpp"
#include "core/util/Entropy.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/search/Solver.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gemline {
namespace {

constexpr int movesAhead = 4;
constexpr int wavesToSearch = 24'000; // On 8x8. Other boards get the same work, not the same count.

/// Imagines futures of one position.
class Lookahead {
public:
    explicit Lookahead(const GridPosition& position) : start_(position), scratch_(position) {
        // Mercy would only blur which moves risk a dead board.
        start_.rules.stageBar.redraws = 0;
    }

    /// The points of `first` and of a few random moves after it.
    std::int64_t playout(Swap first, Random future) {
        scratch_ = start_; // Reuses the board's memory.
        scratch_.advance(first, future);
        for (int move = 1; move < movesAhead; ++move) {
            const SwapList moves = scratch_.legalMoves();
            if (moves.empty()) break;
            scratch_.advance(randomSwap(moves, future), future);
        }
        return scratch_.progress.score - start_.progress.score;
    }

    /// How many playouts the budget buys. Big boards with few colours cascade for far longer.
    int affordablePlayouts(Swap first, Random& random) {
        constexpr int samples = 8;
        constexpr int gemsAWave = 3;
        std::int64_t gems = 0;
        for (int i = 0; i < samples; ++i) {
            playout(first, Random(random.next()));
            gems += scratch_.progress.gemsCleared - start_.progress.gemsCleared;
        }
        const int sizeFactor = std::max(1, start_.board.size().cells() / 128);
        const std::int64_t waves = std::max<std::int64_t>(gems / gemsAWave / samples, movesAhead);
        return static_cast<int>(wavesToSearch / waves / sizeFactor);
    }

private:
    GridPosition start_;
    GridPosition scratch_;
};

Swap bestAhead(const GridPosition& position) {
    const SwapList legal = position.legalMoves();
    Random random = randomFrom(position.board.grid().toString());
    Lookahead lookahead(position);
    const int playouts = lookahead.affordablePlayouts(legal[0], random);
    // A huge board has more moves than the budget has playouts; an even sample of them must do.
    const int count = std::clamp(playouts / 2, 1, legal.size());
    std::vector<Swap> candidates;
    candidates.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) candidates.push_back(legal[i * legal.size() / count]);
    return bestByHalving(candidates, playouts, random,
                         [&](Swap move, Random future) { return lookahead.playout(move, future); });
}

} // namespace

Swap fromTheMatchingGem(Board board, Swap swap) {
    const bool combines = board.at(swap.from).special != Special::None &&
                          board.at(swap.to()).special != Special::None;
    if (board.at(swap.from) == prismTile || combines) return swap;
    board.exchange(swap);
    return board.isMatched(swap.to()) ? swap : swap.reversed();
}

std::optional<Swap> hintFor(const GridPosition& position) {
    if (position.isOver()) return std::nullopt;
    if (!position.rules.goals.empty())
        return fromTheMatchingGem(position.board, bestForGoals(position));
    if (position.rules.refill) return fromTheMatchingGem(position.board, bestAhead(position));
    const auto solution = solve(position);
    if (!solution) return std::nullopt;
    return fromTheMatchingGem(position.board, solution->front());
}

std::int64_t parOf(GridGame game) {
    return finished(parInSteps(std::move(game)));
}

Steps<std::int64_t> parInSteps(GridGame game) {
    return [game = std::move(game)]() mutable -> std::optional<std::int64_t> {
        const auto move = hintFor(game.position());
        if (!move) return game.position().progress.score;
        game.playUnrecorded(*move);
        return std::nullopt;
    };
}

} // namespace gemline
