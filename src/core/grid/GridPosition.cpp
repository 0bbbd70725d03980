#include "core/grid/GridPosition.hpp"

#include "core/grid/Cascade.hpp"
#include "core/grid/Deal.hpp"

#include <algorithm>

namespace gemline {
namespace {

Yield resolve(GridPosition& position, Swap swap, Random& random, std::vector<Wave>* waves) {
    const auto attempt = [&] {
        return Cascade(position.board, position.rules, random, position.progress.level, waves)
            .afterSwap(swap);
    };
    const Levels& levels = position.rules.levels;
    int redraws = levels.redraws - levels.redrawsLost * (position.progress.level - 1);
    if (redraws <= 0) return attempt();

    const Board before = position.board;
    for (;; --redraws) {
        const Yield yield = attempt();
        if (redraws == 0 || position.board.hasMoves()) return yield;
        position.board = before;
        if (waves != nullptr) waves->clear();
    }
}

void credit(GridPosition& position, const Yield& yield) {
    Progress& progress = position.progress;
    ++progress.moves;
    progress.score += yield.points;
    progress.gemsCleared += yield.gems;

    const TimeLimit& time = position.rules.time;
    progress.secondsEarned =
        std::min(progress.secondsEarned + std::min(yield.gemsPastThree, time.bonusLimitPerMove),
                 time.bonusLimitPerGame);

    if (position.rules.levels.firstGems == 0) return;
    for (progress.levelGems += yield.gems; progress.levelGems >= position.levelTarget();) {
        progress.levelGems -= position.levelTarget();
        ++progress.level;
    }
}

void shuffleIfStuck(GridPosition& position, Random& random, GridTurn* record) {
    if (!position.rules.reshuffle || position.isOutOfMoves() || position.board.hasMoves() ||
        !hasRoomForMoves(position.board.size())) {
        return;
    }
    position.board = shuffled(position.board, position.rules.colours, random);
    if (record != nullptr) record->shuffled = position.board;
}

} // namespace

void GridPosition::advance(Swap swap, Random& random, GridTurn* record) {
    const int levelBefore = progress.level;
    credit(*this, resolve(*this, swap, random, record != nullptr ? &record->waves : nullptr));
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
