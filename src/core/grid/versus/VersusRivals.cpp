#include "core/grid/versus/VersusRivals.hpp"

#include "core/game/Halving.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/versus/Playout.hpp"
#include "core/grid/versus/SureGain.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gemline {
namespace {

/// Of the first three that he sees he takes the plainest, and of equals the highest, after which
/// the fewest gems fall. So he overlooks most that is good.
Swap carelessSwap(const VersusPosition& position) {
    const SwapList moves = position.legalMoves();
    Random random = randomFrom(position);
    return std::ranges::min(
        {randomSwap(moves, random), randomSwap(moves, random), randomSwap(moves, random)}, {},
        [&](Swap swap) { return std::pair(sureGainOf(position, swap).gems, swap.from.row); });
}

Swap bestByPlayouts(const VersusPosition& position, Horizon horizon, int playouts) {
    const SwapList moves = position.legalMoves();
    Playout playout(position, horizon);
    return bestByHalving(
        std::vector(moves.begin(), moves.end()), playouts, randomFrom(position),
        [&](Swap move, Random future) { return playout.after(move, future).net(); });
}

/// He plans his own turn, from few futures, and a third of the time simply grabs.
Swap sharpSwap(const VersusPosition& position) {
    constexpr int playouts = 50;
    if (randomFrom(position).below(3) == 0) return greediestMove(position);
    return bestByPlayouts(position, Horizon::OwnTurn, playouts);
}

Swap swapChosenBy(Opponent opponent, const VersusPosition& position) {
    constexpr int expertPlayouts = 500;
    switch (opponent) {
    case Opponent::Easy: return carelessSwap(position);
    case Opponent::Sharp: return sharpSwap(position);
    case Opponent::Expert: return bestByPlayouts(position, Horizon::Reply, expertPlayouts);
    case Opponent::Greedy: break;
    }
    return greediestMove(position);
}

} // namespace

Swap chooseMove(Opponent opponent, const VersusPosition& position) {
    return fromTheMatchingGem(position.grid.board, swapChosenBy(opponent, position));
}

} // namespace gemline
