#include "core/grid/versus/SureGain.hpp"

#include <algorithm>

namespace gemline {

SureGain sureGainOf(const VersusPosition& position, Swap swap) {
    GridPosition grid = position.grid;
    Random anyGems(0);
    GridTurn turn;
    grid.advance(swap, anyGems, &turn);
    const Wave& wave = *std::ranges::find(turn.waves, 1, &Wave::number);
    const auto isGem = [](const PlacedTile& any) { return any.tile.isGem(); };
    const auto isSpecial = [](const PlacedTile& any) { return any.tile.special != Special::None; };
    return {static_cast<int>(std::ranges::count_if(wave.cleared, isGem)),
            position.canEarnFreeMove() && !wave.created.empty(),
            std::ranges::any_of(wave.cleared, isSpecial)};
}

Swap greediestMove(const VersusPosition& position) {
    const SwapList moves = position.legalMoves();
    return std::ranges::max(moves, {}, [&](Swap swap) { return sureGainOf(position, swap).gems; });
}

} // namespace gemline
