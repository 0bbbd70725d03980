#include "core/grid/rules/GridPosition.hpp"

#include "core/grid/rules/Cascade.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/rules/Erosion.hpp"
#include "core/grid/rules/Finale.hpp"

#include <algorithm>

namespace gemline {
namespace {

Yield resolve(GridPosition& position, Swap swap, Random& random, std::vector<Wave>* waves) {
    const auto attempt = [&] {
        return Cascade(position.board, position.rules, random, position.progress.level, waves)
            .afterSwap(swap);
    };
    const LevelBar& levelBar = position.rules.levelBar;
    int redraws = levelBar.redraws - levelBar.redrawsLost * (position.progress.level - 1);
    if (redraws <= 0) return attempt();

    const Board before = position.board;
    for (;; --redraws) {
        const Yield yield = attempt();
        if (redraws == 0 || position.board.hasMoves()) return yield;
        position.board = before;
        if (waves != nullptr) waves->clear();
    }
}

void creditFeats(Progress& progress, const Yield& yield) {
    Feats& feats = progress.feats;
    feats.bestMove = std::max(feats.bestMove, yield.points);
    feats.longestCascade = std::max(feats.longestCascade, yield.waves);
    if (yield.made.total() == 0) return;
    for (const Special special : everySpecial) feats.made[special] += yield.made[special];
}

void credit(GridPosition& position, const Yield& yield) {
    Progress& progress = position.progress;
    ++progress.moves;
    progress.score += yield.points;
    progress.gemsCleared += yield.gems;
    creditFeats(progress, yield);

    const TimeLimit& time = position.rules.time;
    progress.secondsEarned =
        std::min(progress.secondsEarned + std::min(yield.gemsPastThree, time.bonusLimitPerMove),
                 time.bonusLimitPerGame);

    if (position.rules.levelBar.firstGems == 0) return;
    for (progress.levelGems += yield.gems; progress.levelGems >= position.levelTarget();) {
        progress.levelGems -= position.levelTarget();
        ++progress.level;
    }
}

/// What follows the cascade in a level: the win, or else the moss's turn.
void concludeLevelMove(GridPosition& position, const Yield& yield, Random& random,
                       std::vector<Wave>* record) {
    Progress& progress = position.progress;
    std::ranges::transform(progress.collected, yield.collected, progress.collected.begin(),
                           std::plus());
    progress.hasWon = areAllMet(position.rules.goals, position.board, progress);
    if (progress.hasWon && position.rules.finale) {
        chargeSpareMoves(position, random, record);
        setOffSpecials(position, random, record);
    }
    if (progress.hasWon || yield.clearedSpreader) return;
    const auto growth = spread(position.board, random);
    if (growth && record != nullptr) record->emplace_back().changed = {*growth};
}

/// Outside levels two specials side by side do not count as a move here, nor for a redraw, so that
/// a seed deals what it did in 1.0.0 until they are swapped.
void shuffleIfStuck(GridPosition& position, Random& random, GridTurn* record) {
    const Combos combos = position.board.hasTerrain() ? position.combos() : Combos::Off;
    if (!position.rules.reshuffle || position.isClosed() || position.board.hasMoves(combos) ||
        !hasRoomForMoves(position.board.size())) {
        return;
    }
    position.board = shuffled(position.board, position.rules.colours, random);
    if (record != nullptr) record->shuffled = position.board;
}

} // namespace

void GridPosition::advance(Swap swap, Random& random, GridTurn* record) {
    const int levelBefore = progress.level;
    std::vector<Wave>* waves = record != nullptr ? &record->waves : nullptr;
    const Yield yield = resolve(*this, swap, random, waves);
    credit(*this, yield);
    if (board.hasTerrain()) concludeLevelMove(*this, yield, random, waves);
    shuffleIfStuck(*this, random, record);
    if (record == nullptr) return;
    record->swap = swap;
    record->levelsGained = progress.level - levelBefore;
}

GridTurn GridPosition::settle(Random& random) {
    GridRules plain = rules;
    plain.specials = false;
    GridTurn turn;
    Cascade(board, plain, random, 0, &turn.waves).settle();
    shuffleIfStuck(*this, random, &turn);
    return turn;
}

} // namespace gemline
