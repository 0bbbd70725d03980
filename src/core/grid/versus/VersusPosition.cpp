#include "core/grid/versus/VersusPosition.hpp"

#include "core/grid/rules/Deal.hpp"
#include "core/grid/versus/SureGain.hpp"

#include <algorithm>
#include <utility>

namespace gemline {

bool VersusPosition::hasTerrainToHit() const {
    return std::ranges::any_of(allOf<Terrain>(), [this](Terrain terrain) {
        return layerOf(terrain) > Layer::Void && grid.board.countOf(terrain) > 0;
    });
}

void VersusPosition::advance(Swap swap, Random& random, VersusTurn* record) {
    const auto pointsSoFar = [this] {
        return grid.progress.gemsCleared + grid.progress.terrainHits;
    };
    const std::int64_t pointsBefore = pointsSoFar();
    const int specialsBefore = grid.progress.feats.made.total();
    grid.advance(swap, random, record != nullptr ? &record->grid : nullptr);

    const auto points = static_cast<int>(pointsSoFar() - pointsBefore);
    const bool isFree = canEarnFreeMove() && grid.progress.feats.made.total() > specialsBefore;
    scores[mover] += points;
    ++(isFree ? freeMoves : movesSpent);
    if (record != nullptr)
        *record = {std::move(record->grid), mover, points, isFree, movesLeft() == 0};
    if (movesLeft() > 0) return;

    mover = other(mover);
    ++turnsPlayed;
    movesSpent = freeMoves = 0;
}

VersusPosition versusOn(GridPosition grid, const VersusRules& rules, Seat starter) {
    return {.rules = rules, .grid = std::move(grid), .mover = starter};
}

GridRules versusGridRules() {
    return {
        .colours = 6, .specials = true, .combos = true, .comboIsAMove = true, .reshuffle = true};
}

VersusGame dealDuel(const VersusRules& rules, Random random, Seat starter,
                    const std::optional<Board>& layout) {
    constexpr int side = 7;
    // A board that nobody has picked over is rich, and would favour whoever moves first.
    constexpr int mostGemsInAnOpening = 4;
    const GridRules gridRules = versusGridRules();
    while (true) {
        Board board = layout ? dealOnto(*layout, gridRules.colours, random)
                             : dealBoard(side, side, gridRules.colours, random);
        VersusPosition start = versusOn({gridRules, std::move(board)}, rules, starter);
        if (!start.isOver() && sureGainOf(start, greediestMove(start)).gems <= mostGemsInAnOpening)
            return {std::move(start), random};
    }
}

} // namespace gemline
