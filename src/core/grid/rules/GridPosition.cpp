#include "core/grid/rules/GridPosition.hpp"

#include "core/grid/rules/Cascade.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/rules/Erosion.hpp"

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

    if (position.rules.levels.firstGems == 0) return;
    for (progress.levelGems += yield.gems; progress.levelGems >= position.levelTarget();) {
        progress.levelGems -= position.levelTarget();
        ++progress.level;
    }
}

/// Each move that is left becomes a bonus, and a special in place of a plain gem.
void chargeSpareMoves(GridPosition& position, Random& random, std::vector<Wave>* record) {
    std::vector<Cell> plain;
    position.board.size().forEachCell([&](Cell cell) {
        if (position.board.at(cell).isPlainGem()) plain.push_back(cell);
    });
    const int spare = position.rules.moveLimit - position.progress.moves;
    Wave wave;
    wave.points = std::int64_t{position.rules.scoring.spareMove} * spare;
    wave.isFinale = true;
    for (int move = 0; move < spare && !plain.empty(); ++move) {
        const auto cell = plain.begin() + random.below(static_cast<int>(plain.size()));
        wave.changed.push_back(
            {*cell,
             {position.board.at(*cell).letter, move % 2 == 0 ? Special::Flame : Special::Star}});
        position.board.put(*cell, wave.changed.back().tile);
        plain.erase(cell);
    }
    position.progress.score += wave.points;
    if (record != nullptr) record->push_back(std::move(wave));
}

/// What follows the cascade in a level: the win, or else the moss's turn.
void concludeLevelMove(GridPosition& position, const Yield& yield, Random& random,
                       std::vector<Wave>* record) {
    Progress& progress = position.progress;
    std::ranges::transform(progress.collected, yield.collected, progress.collected.begin(),
                           std::plus());
    const Goals& goals = position.rules.goals;
    progress.hasWon = !goals.empty() && std::ranges::all_of(goals, [&](const Goal& goal) {
        return position.remaining(goal) == 0;
    });
    if (progress.hasWon && position.rules.finale) {
        chargeSpareMoves(position, random, record);
        position.setOffSpecials(random, record);
    }
    if (progress.hasWon || yield.checkedSpreading) return;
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

void GridPosition::setOffSpecials(Random& random, std::vector<Wave>* record) {
    while (board.specialCount() > 0) {
        Cell lowest{};
        board.size().forEachCell([&](Cell cell) {
            if (board.at(cell).special != Special::None) lowest = cell;
        });
        const Yield yield = Cascade(board, rules, random, progress.level, record).setOff(lowest);
        progress.score += yield.points;
        progress.gemsCleared += yield.gems;
    }
}

int GridPosition::remaining(const Goal& goal) const {
    if (const auto* terrain = std::get_if<Terrain>(&goal.subject)) return board.countOf(*terrain);
    std::int64_t done = progress.score;
    if (const auto* special = std::get_if<Special>(&goal.subject))
        done = progress.feats.made[*special];
    if (const auto* colour = std::get_if<Goal::Colour>(&goal.subject))
        done = progress.collected.at(colourNumberOf(colour->letter).value());
    return static_cast<int>(std::max<std::int64_t>(goal.amount - done, 0));
}

int GridPosition::stars() const {
    if (!progress.hasWon) return 0;
    return 1 + (progress.score >= rules.stars.two ? 1 : 0) +
           (progress.score >= rules.stars.three ? 1 : 0);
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

GridTurn GridPosition::settle(Random& random) {
    GridRules plain = rules;
    plain.specials = false;
    GridTurn turn;
    Cascade(board, plain, random, 0, &turn.waves).settle();
    shuffleIfStuck(*this, random, &turn);
    return turn;
}

} // namespace gemline
