#include "core/grid/rules/GridPosition.hpp"

#include "core/grid/rules/Cascade.hpp"
#include "core/grid/rules/Countdowns.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/rules/Finale.hpp"
#include "core/grid/rules/Shaft.hpp"
#include "core/grid/rules/TerrainDamage.hpp"

#include <algorithm>

namespace gemline {
namespace {

CascadeTotals resolve(GridPosition& position, const Swap& swap, Random& random,
                      std::vector<Wave>* waves) {
    const auto attempt = [&] {
        return Cascade(position.board, position.rules, random, position.progress.stage, waves)
            .afterSwap(swap);
    };
    const StageBar& stageBar = position.rules.stageBar;
    int redraws = stageBar.redraws - stageBar.redrawsLost * (position.progress.stage - 1);
    if (redraws <= 0) return attempt();

    const Board before = position.board;
    for (;; --redraws) {
        const CascadeTotals totals = attempt();
        if (redraws == 0 || position.board.hasMoves()) return totals;
        position.board = before;
        if (waves != nullptr) waves->clear();
    }
}

void creditFeats(Progress& progress, const CascadeTotals& totals) {
    Feats& feats = progress.feats;
    feats.bestMove = std::max(feats.bestMove, totals.points);
    feats.longestCascade = std::max(feats.longestCascade, totals.waves);
    if (totals.made.total() == 0) return;
    for (const Special special : everySpecial) feats.made[special] += totals.made[special];
}

void credit(GridPosition& position, const CascadeTotals& totals) {
    Progress& progress = position.progress;
    ++progress.moves;
    progress.score += totals.points;
    progress.gemsCleared += totals.gems;
    progress.terrainHits += totals.terrainHits;
    creditFeats(progress, totals);

    const TimeLimit& time = position.rules.time;
    progress.secondsEarned =
        std::min(progress.secondsEarned + std::min(totals.gemsPastThree, time.bonusLimitPerMove),
                 time.bonusLimitPerGame);

    if (position.rules.stageBar.firstGems == 0) return;
    for (progress.stageGems += totals.gems; progress.stageGems >= position.stageTarget();) {
        progress.stageGems -= position.stageTarget();
        ++progress.stage;
    }
}

void checkGoals(GridPosition& position, const CascadeTotals& totals, Random& random,
                std::vector<Wave>* record) {
    Progress& progress = position.progress;
    std::ranges::transform(progress.collected, totals.collected, progress.collected.begin(),
                           std::plus());
    for (const Terrain terrain : allOf<Terrain>())
        progress.terrainCleared[terrain] += totals.terrainCleared[terrain];
    progress.hasWon = areAllMet(position.rules.goals, position.board, progress);
    if (!progress.hasWon || !position.rules.finale) return;
    convertSpareMoves(position, random, record);
    setOffSpecials(position, random, record);
}

void spreadTerrain(Board& board, Random& random, std::vector<Wave>* record) {
    const auto growth = spread(board, random);
    if (growth && record != nullptr) record->emplace_back().changed = {*growth};
}

/// What the board does by itself after a move that has not won.
void letTerrainAct(GridPosition& position, const CascadeTotals& totals, Random& random,
                   std::vector<Wave>* record) {
    burnFuses(position, record);
    if (position.progress.hasBurntOut) return;
    if (position.board.hasFixtures()) runSprings(position, record);
    if (!totals.clearedSpreader) spreadTerrain(position.board, random, record);
}

void shuffleIfStuck(GridPosition& position, Random& random, GridTurn* record) {
    const Combos combos = position.rules.comboIsAMove ? position.combos() : Combos::Off;
    if (!position.rules.reshuffle || position.isClosed() || position.board.hasMoves(combos) ||
        !hasRoomForMoves(position.board.size())) {
        return;
    }
    position.board = shuffled(position.board, position.rules.coloursInPlay(), random);
    if (record != nullptr) record->shuffled = position.board;
}

} // namespace

void GridPosition::advance(const Swap& swap, Random& random, GridTurn* record) {
    const int stageBefore = progress.stage;
    std::vector<Wave>* waves = record != nullptr ? &record->waves : nullptr;
    const CascadeTotals totals = resolve(*this, swap, random, waves);
    credit(*this, totals);
    if (!rules.goals.empty()) checkGoals(*this, totals, random, waves);
    if (rules.digging.isOn()) {
        progress.movesEarned +=
            rules.digging.movesATreasure * totals.terrainCleared[Terrain::Treasure];
        descendIfDug(*this, random, waves);
    }
    if (board.hasTerrain() && !progress.hasWon) letTerrainAct(*this, totals, random, waves);
    shuffleIfStuck(*this, random, record);
    if (record == nullptr) return;
    record->swap = swap;
    record->stagesGained = progress.stage - stageBefore;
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
