#include "core/grid/search/Hint.hpp"

#include "core/game/Halving.hpp"
#include "core/util/Entropy.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/search/Lookahead.hpp"
#include "core/grid/search/Solver.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gemline {
namespace {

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

bool joinsSpecials(const Board& board, Swap swap) {
    return board.at(swap.from).special != Special::None &&
           board.at(swap.to()).special != Special::None;
}

Swap fromTheMatchingGem(Board board, Swap swap) {
    if (board.at(swap.from) == prismTile || joinsSpecials(board, swap)) return swap;
    board.exchange(swap);
    return board.isMatched(swap.to()) ? swap : swap.reversed();
}

std::optional<Swap> hintFor(const GridPosition& position) {
    if (position.isOver()) return std::nullopt;
    if (position.rules.hasWorkToDo())
        return fromTheMatchingGem(position.board, bestForGoals(position));
    if (position.rules.refill) return fromTheMatchingGem(position.board, bestAhead(position));
    const auto solution = solve(position);
    if (!solution) return std::nullopt;
    return fromTheMatchingGem(position.board, solution->front());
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
