#include "core/grid/workshop/HeatMap.hpp"

#include <algorithm>
#include <utility>

namespace gemline {

void HeatMap::noteTurn(const GridTurn& turn, const GridPosition& after) {
    for (const Wave& wave : turn.waves) {
        if (wave.isFinale) break;
        for (const auto& [cell, tile] : wave.cleared) {
            const bool leavesSome = rulesOf(tile.terrain).afterHit != Terrain::None ||
                                    after.board.floorAt(cell) != Terrain::None;
            int& move = cells_[size_.ordinalOf(cell)].clearedOn;
            if (move == 0 && !leavesSome) move = after.progress.moves;
        }
    }
}

void HeatMap::noteEnd(const GridPosition& last) {
    ++games_;
    for (Tally& cell : cells_) {
        const int move = std::exchange(cell.clearedOn, 0);
        cell.misses += move == 0 ? 1 : 0;
        cell.lateness += move == 0 ? 1 : static_cast<double>(move) / last.progress.moves;
    }
}

double HeatMap::latenessAt(Cell cell) const {
    return cells_[size_.ordinalOf(cell)].lateness / std::max(games_, 1);
}

bool HeatMap::isMostlyMissed(Cell cell) const {
    return 2 * cells_[size_.ordinalOf(cell)].misses > games_;
}

} // namespace gemline
