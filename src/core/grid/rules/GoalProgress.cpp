#include "core/grid/rules/GoalProgress.hpp"

#include <algorithm>

namespace gemline {

int remainderOf(const Goal& goal, const Board& board, const Progress& progress) {
    const auto leftAfter = [&](std::int64_t done) {
        return static_cast<int>(std::max<std::int64_t>(goal.amount - done, 0));
    };
    return goal.visit([&](Goal::Points /*tag*/) { return leftAfter(progress.score); },
                      [&](Goal::Colour colour) {
                          return leftAfter(
                              progress.collected.at(colourNumberOf(colour.letter).value()));
                      },
                      [&](Special special) { return leftAfter(progress.feats.made[special]); },
                      [&](Terrain terrain) {
                          return goal.amount > 0 ? leftAfter(progress.terrainCleared[terrain])
                                                 : board.countOf(terrain);
                      });
}

bool areAllMet(const Goals& goals, const Board& board, const Progress& progress) {
    return !goals.empty() && std::ranges::all_of(goals, [&](const Goal& goal) {
        return remainderOf(goal, board, progress) == 0;
    });
}

int starsEarned(StarScores stars, const Progress& progress) {
    if (!progress.hasWon) return 0;
    if (!stars.areSet()) return 1;
    return 1 + (progress.score >= stars.two ? 1 : 0) + (progress.score >= stars.three ? 1 : 0);
}

std::vector<Cell> cellsCollectedFor(const Goal& goal, const Wave& wave) {
    std::vector<Cell> cells;
    const auto collect = [&](const std::vector<PlacedTile>& tiles, auto field, auto wanted) {
        for (const auto& [cell, tile] : tiles) {
            if (tile.*field == wanted) cells.push_back(cell);
        }
    };
    goal.visit([](Goal::Points /*tag*/) {},
               [&](Goal::Colour colour) { collect(wave.cleared, &Tile::letter, colour.letter); },
               [&](Special special) { collect(wave.created, &Tile::special, special); },
               [&](Terrain terrain) {
                   collect(wave.cleared, &Tile::terrain, terrain);
                   for (const Melt& melt : wave.melted) {
                       if (melt.floor == terrain) cells.push_back(melt.cell);
                   }
               });
    return cells;
}

} // namespace gemline
