#include "core/grid/search/LevelPlayers.hpp"

#include "core/game/Halving.hpp"
#include "core/grid/rules/Portals.hpp"
#include "core/grid/search/Nearness.hpp"
#include "core/util/Entropy.hpp"

#include <algorithm>
#include <vector>

namespace gemline {
namespace {

constexpr int playoutsAHint = 640;
constexpr int casualNoticesPercent = 60;

/// For each cell in reading order, whether a relic has yet to fall through it.
std::vector<bool> waysOfRelics(const Board& board) {
    std::vector<bool> isOnAWay(static_cast<std::size_t>(board.size().cells()));
    board.size().forEachCell([&](Cell relic) {
        if (layerOf(board.at(relic).terrain) != Layer::Loose) return;
        for (auto cell = cellBelow(board, relic); cell && !isOnAWay[board.size().ordinalOf(*cell)];
             cell = cellBelow(board, *cell))
            isOnAWay[board.size().ordinalOf(*cell)] = true;
    });
    return isOnAWay;
}

int visibleGainOf(const Wave& wave, const GridPosition& position,
                  const std::vector<bool>& underRelics) {
    int appeal =
        static_cast<int>(wave.cleared.size() + 3 * wave.melted.size() + 6 * wave.created.size());
    for (const Goal& goal : position.rules.goals) {
        if (position.remaining(goal) > 0)
            appeal += 4 * static_cast<int>(cellsCollectedFor(goal, wave).size());
    }
    for (const auto& [cell, tile] : wave.cleared) {
        appeal += (tile.terrain != Terrain::None ? 3 : 0) +
                  (underRelics[position.board.size().ordinalOf(cell)] ? 4 : 0) +
                  (tile.fuse > 0 ? 40 / tile.fuse : 0);
    }
    return appeal;
}

int visibleGainOf(Swap move, const GridPosition& position, const std::vector<bool>& underRelics,
                  Random& random) {
    GridPosition next = position;
    next.rules.refill = next.rules.reshuffle = next.rules.finale = false;
    GridTurn turn;
    next.advance(move, random, &turn);
    return visibleGainOf(*std::ranges::find(turn.waves, 1, &Wave::number), position, underRelics);
}

} // namespace

Swap bestForGoals(const GridPosition& position) {
    return bestForGoalsBy(playoutsAHint, position);
}

Swap bestForGoalsBy(int playouts, const GridPosition& position) {
    const SwapList legal = position.legalMoves();
    GridPosition start = position;
    start.rules.finale = false;
    GridPosition scratch = start;
    return bestByHalving(std::vector(legal.begin(), legal.end()), playouts,
                         randomFrom(position.board.grid().toString()),
                         [&](Swap move, Random future) {
                             scratch = start;
                             scratch.advance(move, future);
                             return nearnessToGoals(scratch);
                         });
}

Swap plainestGain(const GridPosition& position, const std::vector<Swap>& moves) {
    const std::vector<bool> underRelics = waysOfRelics(position.board);
    Random unused(0);
    return std::ranges::max(
        moves, {}, [&](Swap move) { return visibleGainOf(move, position, underRelics, unused); });
}

Swap casualMove(const GridPosition& position, Random& random) {
    const SwapList legal = position.legalMoves();
    Swap best = randomSwap(legal, random);
    const std::vector<bool> underRelics = waysOfRelics(position.board);
    int most = 0;
    for (const Swap move : legal) {
        if (random.below(100) >= casualNoticesPercent) continue;
        const int gain = visibleGainOf(move, position, underRelics, random);
        const int appeal = 4 * gain + random.below(4);
        if (appeal > most) best = move;
        most = std::max(most, appeal);
    }
    return best;
}

} // namespace gemline
