#include "core/grid/versus/VersusRivals.hpp"

#include "core/game/Halving.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/versus/Playout.hpp"
#include "core/grid/versus/SureGain.hpp"

#include <vector>

namespace gemline {
namespace {

/// Of the first two that he sees he takes the plainer, so he overlooks most that is good.
Swap carelessSwap(const VersusPosition& position) {
    const SwapList moves = position.legalMoves();
    Random random = randomFrom(position);
    const Swap one = randomSwap(moves, random);
    const Swap other = randomSwap(moves, random);
    return sureGainOf(position, other).gems < sureGainOf(position, one).gems ? other : one;
}

Swap bestByPlayouts(const VersusPosition& position, Horizon horizon, int playouts) {
    const SwapList moves = position.legalMoves();
    Playout playout(position, horizon);
    return bestByHalving(
        std::vector(moves.begin(), moves.end()), playouts, randomFrom(position),
        [&](Swap move, Random future) { return playout.after(move, future).net(); });
}

Swap swapChosenBy(Opponent opponent, const VersusPosition& position) {
    constexpr int sharpPlayouts = 100;
    constexpr int expertPlayouts = 700;
    switch (opponent) {
    case Opponent::Easy: return carelessSwap(position);
    case Opponent::Sharp: return bestByPlayouts(position, Horizon::OwnTurn, sharpPlayouts);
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
