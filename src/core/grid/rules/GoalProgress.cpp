#include "core/grid/rules/GoalProgress.hpp"

#include <algorithm>

namespace gemline {

int remainderOf(const Goal& goal, const Board& board, const Progress& progress) {
    if (const auto* terrain = std::get_if<Terrain>(&goal.subject)) return board.countOf(*terrain);
    std::int64_t done = progress.score;
    if (const auto* special = std::get_if<Special>(&goal.subject))
        done = progress.feats.made[*special];
    if (const auto* colour = std::get_if<Goal::Colour>(&goal.subject))
        done = progress.collected.at(colourNumberOf(colour->letter).value());
    return static_cast<int>(std::max<std::int64_t>(goal.amount - done, 0));
}

bool areAllMet(const Goals& goals, const Board& board, const Progress& progress) {
    return !goals.empty() && std::ranges::all_of(goals, [&](const Goal& goal) {
        return remainderOf(goal, board, progress) == 0;
    });
}

int starsEarned(StarScores stars, const Progress& progress) {
    if (!progress.hasWon) return 0;
    return 1 + (progress.score >= stars.two ? 1 : 0) + (progress.score >= stars.three ? 1 : 0);
}

std::vector<Cell> cellsCollectedFor(const Goal& goal, const Wave& wave) {
    std::vector<Cell> cells;
    const auto collect = [&](Cell cell, auto subject) {
        if (goal.subject == decltype(goal.subject)(subject)) cells.push_back(cell);
    };
    for (const auto& [cell, tile] : wave.cleared) {
        collect(cell, Goal::Colour{tile.letter});
        collect(cell, tile.terrain);
    }
    for (const auto& [cell, tile] : wave.created) collect(cell, tile.special);
    for (const Melt& melt : wave.melted) collect(melt.cell, melt.floor);
    return cells;
}

} // namespace gemline
