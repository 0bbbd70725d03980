#include "core/grid/rules/Cascade.hpp"

#include "core/grid/board/GridSteps.hpp"
#include "core/grid/rules/Blasts.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/rules/Erosion.hpp"
#include "core/grid/rules/Slopes.hpp"

#include <algorithm>
#include <utility>

namespace gemline {

Yield Cascade::afterSwap(Swap swap) {
    board_.exchange(swap);
    move_ = swap;
    if (rules_.combos) combo_ = comboOf(swap);
    if (combo_ && movedPrism(board_, swap)) chargeColour(swap);
    return runWaves();
}

Yield Cascade::settle() {
    if (record_ != nullptr) record_->emplace_back();
    board_.grid_.drop(*this, RefillOrder::LeftToRight);
    return runWaves();
}

Yield Cascade::setOff(Cell cell) {
    fuse_ = cell;
    isFinale_ = true;
    return runWaves();
}

/// The specification's loop.
Yield Cascade::runWaves() {
    Grid& grid = board_.grid_;
    while (grid.replaceAll(*this)) {
        placeRewards();
        if (board_.hasTerrain()) {
            dropOverTerrain();
        } else {
            grid.drop(*this, RefillOrder::DeepestThenRightmost);
        }
    }
    if (rules_.refill && !isRefilling()) fillWaitingCells();
    return yield_;
}

void Cascade::dropOverTerrain() {
    Slopes slopes(board_, isRefilling() ? rules_.colours : 0, random_, record_ != nullptr);
    do {
        board_.grid_.drop(slopes, RefillOrder::DeepestThenRightmost);
    } while (slopes.slide());
    if (record_ != nullptr) slopes.record(record_->back());
}

IndexList& Cascade::doomed() {
    doomed_.clear();
    return doomed_;
}

void Cascade::beforeClearing() {
    rewards_.clear();
    const int matched = addBlasts();
    if (board_.hasTerrain()) addTerrainHits(board_, doomed_, matched);
    if (doomed_.empty()) return;
    ++yield_.waves;
    if (record_ != nullptr) recordClearing();
    score();
    if (board_.hasTerrain()) wearTerrain();
    for (const int index : doomed_) specialAt(index) = Special::None;
    move_.reset();
    combo_.reset();
    fuse_.reset();
}

/// @returns how many cells, at the front of the list, count as matched rather than blasted.
int Cascade::addBlasts() {
    if (move_ && movedPrism(board_, *move_)) {
        spreadPrismSwap(board_, *move_, doomed_);
        return doomed_.size();
    }
    const int matched = doomed_.size();
    if (fuse_) doomed_.push_back(board_.lattice().indexOf(*fuse_));
    if (move_ && combo_) {
        spreadCombo(board_, *move_, *combo_, doomed_);
    } else if (rules_.specials && !doomed_.empty()) {
        if (!isFinale_) findRewards(board_, doomed_, move_, rewards_);
        spreadBlasts(board_, doomed_);
    }
    return matched;
}

std::optional<Combo> Cascade::comboOf(Swap swap) const {
    const Combo combo{board_.at(swap.to()).special, board_.at(swap.from).special, swap.to()};
    if (combo.one == Special::None || combo.other == Special::None) return std::nullopt;
    return combo;
}

/// A prism turns each gem of its partner's colour into its partner's special.
void Cascade::chargeColour(Swap swap) {
    const Tile partner = board_.at(board_.at(swap.from) == prismTile ? swap.to() : swap.from);
    if (partner == prismTile) return;
    Wave wave;
    wave.combo = combo_;
    board_.size().forEachCell([&](Cell cell) {
        Tile tile = board_.at(cell);
        if (tile.letter != partner.letter || tile.special != Special::None) return;
        tile.special = partner.special;
        board_.put(cell, tile);
        wave.changed.push_back({cell, tile});
    });
    if (record_ != nullptr) record_->push_back(std::move(wave));
}

void Cascade::wearTerrain() {
    for (const int index : doomed_) {
        if (const auto colour = colourNumberOf(board_.at(index).letter))
            ++yield_.collected.at(*colour);
    }
    const Wear wear = wearDown(board_, doomed_, record_ != nullptr ? &record_->back() : nullptr);
    yield_.clearedSpreader |= wear.clearedSpreader;
    addPoints(std::int64_t{rules_.scoring.terrain} * wear.hits);
}

Range<int> Cascade::rowsToFill() const {
    if (doomed_.empty()) return {0, board_.size().height - 1};
    const auto [first, last] = std::ranges::minmax(doomed_);
    return {board_.lattice().cellAt(first).row, board_.lattice().cellAt(last).row};
}

bool Cascade::isHole(int index) const {
    return specialAt(index) == Special::None;
}

void Cascade::fell(int from, int to) {
    specialAt(to) = specialAt(from);
    if (record_ != nullptr) recordFall(from, to);
}

void Cascade::recordFall(int from, int to) {
    record_->back().fallen.push_back({board_.lattice().cellAt(from), board_.lattice().cellAt(to)});
}

char Cascade::newGem(int index) {
    specialAt(index) = Special::None;
    if (!isRefilling()) return cleared;
    const char letter = gemLetter(random_.below(rules_.colours));
    if (record_ != nullptr) recordNewGem(index, letter);
    return letter;
}

void Cascade::recordNewGem(int index, char letter) {
    const Cell cell = board_.lattice().cellAt(index);
    record_->back().spawned.push_back({cell, {letter}, cell.col});
}

void Cascade::placeRewards() {
    for (const Reward& reward : rewards_) board_.put(reward.index, {reward.letter, reward.special});
}

void Cascade::score() {
    const auto isGem = [&](int index) { return board_.at(index).isGem(); };
    const int gems = board_.hasTerrain() ? static_cast<int>(std::ranges::count_if(doomed_, isGem))
                                         : doomed_.size();
    std::int64_t points = std::int64_t{rules_.scoring.gem} * gems;
    for (const Reward& reward : rewards_) {
        points += rules_.scoring.forMaking[reward.special];
        ++yield_.made[reward.special];
    }
    yield_.gems += gems;
    yield_.gemsPastThree += std::max(gems - 3, 0);
    addPoints(points * yield_.waves * multiplier_);
}

void Cascade::addPoints(std::int64_t points) {
    yield_.points += points;
    if (record_ != nullptr) record_->back().points += points;
}

void Cascade::recordClearing() {
    const Lattice lattice = board_.lattice();
    Wave& wave = record_->emplace_back();
    wave.combo = combo_;
    wave.number = yield_.waves;
    wave.isFinale = isFinale_;
    for (const int index : doomed_)
        wave.cleared.push_back({lattice.cellAt(index), board_.at(index)});
    for (const Reward& reward : rewards_) {
        wave.created.push_back({lattice.cellAt(reward.index), {reward.letter, reward.special}});
    }
}

/// While refills wait, each wave leaves fewer gems, so the cascade must stop. This ends it.
void Cascade::fillWaitingCells() {
    auto spawned = fillWithoutMatches(board_, rules_.colours, random_);
    if (record_ != nullptr) record_->back().spawned = std::move(spawned);
}

bool Cascade::isRefilling() const {
    return rules_.refill && yield_.waves <= rules_.refilledWaves;
}

Special& Cascade::specialAt(int index) const {
    return board_.specials_[static_cast<std::size_t>(index)];
}

} // namespace gemline
