#include "core/grid/rules/Cascade.hpp"

#include "core/grid/board/GridSteps.hpp"
#include "core/grid/rules/Belts.hpp"
#include "core/grid/rules/Blasts.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/rules/PlainGravity.hpp"
#include "core/grid/rules/TerrainDamage.hpp"
#include "core/grid/rules/TerrainGravity.hpp"

#include <algorithm>
#include <utility>

namespace gemline {

CascadeTotals Cascade::afterSwap(const Swap& swap) {
    board_.exchange(swap);
    move_ = swap;
    if (rules_.combos) combo_ = comboOf(swap);
    if (combo_ && movedPrism(board_, swap)) convertColour(swap);
    runWaves();
    if (board_.hasFixtures()) shiftBelts();
    return totals_;
}

/// The belts move once, so the waves that they bring on end as any others do.
void Cascade::shiftBelts() {
    std::vector<Shift> shifts = runBelts(board_);
    if (shifts.empty()) return;
    if (record_ != nullptr) record_->emplace_back().shifted = std::move(shifts);
    dropOverTerrain(); // A block may have moved off the hole that it covered.
    runWaves();
}

CascadeTotals Cascade::settle() {
    if (record_ != nullptr) record_->emplace_back();
    dropPlainly<RefillOrder::LeftToRight>({0, board_.size().height - 1});
    runWaves();
    return totals_;
}

CascadeTotals Cascade::setOff(Cell cell) {
    detonated_ = cell;
    isFinale_ = true;
    runWaves();
    return totals_;
}

/// The specification's loop.
void Cascade::runWaves() {
    while (board_.grid_.replaceAll(*this)) {
        placeRewards();
        if (board_.hasTerrain()) {
            dropOverTerrain();
        } else {
            dropPlainly<RefillOrder::DeepestThenRightmost>(rowsHit_);
            // Only a match can bring another wave here, and most drops leave none.
            if (!board_.hasMatch()) break;
        }
    }
    if (rules_.refill && !isRefilling()) fillWaitingCells();
}

template <RefillOrder Order>
void Cascade::dropPlainly(Range<int> rows) {
    // A view, since copying a Colours for each wave takes a twentieth of a move's time.
    const std::string_view colours(rules_.colourOrder.data(),
                                   static_cast<std::size_t>(newColours()));
    PlainGravity gravity(board_, rows, colours, random_);
    if (record_ == nullptr) {
        board_.grid_.drop<Order>(gravity);
    } else {
        RecordedGravity recorded(gravity, board_.lattice(), record_->back());
        board_.grid_.drop<Order>(recorded);
    }
}

void Cascade::dropOverTerrain() {
    TerrainGravity gravity(board_, {newColours(), rules_.colourOrder}, random_, record_ != nullptr);
    do {
        board_.grid_.drop<RefillOrder::DeepestThenRightmost>(gravity);
    } while (gravity.passPortals() || gravity.slide());
    if (record_ != nullptr) gravity.record(record_->back());
}

IndexList& Cascade::hits() {
    hits_.clear();
    return hits_;
}

void Cascade::beforeClearing() {
    rewards_.clear();
    const int matched = addBlasts();
    if (board_.hasTerrain()) addTerrainHits(board_, hits_, matched);
    if (hits_.empty()) return;
    ++totals_.waves;
    if (record_ != nullptr) recordClearing();
    score();
    if (!rules_.goals.empty()) countColours();
    if (board_.hasTerrain()) hitTerrain();
    vacateHits();
    move_.reset();
    combo_.reset();
    detonated_.reset();
}

/// @returns how many cells, at the front of the list, count as matched rather than blasted.
int Cascade::addBlasts() {
    if (move_ && movedPrism(board_, *move_)) {
        spreadPrismSwap(board_, *move_, hits_);
        return hits_.size();
    }
    const int matched = hits_.size();
    if (detonated_) hits_.push_back(board_.lattice().indexOf(*detonated_));
    if (move_ && combo_) {
        spreadCombo(board_, *move_, *combo_, hits_);
    } else if (rules_.specials && !hits_.empty()) {
        if (!isFinale_) findRewards(board_, hits_, move_, rewards_);
        spreadBlasts(board_, hits_);
    }
    return matched;
}

std::optional<Combo> Cascade::comboOf(Swap swap) const {
    const Combo combo{board_.at(swap.to()).special, board_.at(swap.from).special, swap.to()};
    if (combo.one == Special::None || combo.other == Special::None) return std::nullopt;
    return combo;
}

/// A prism turns each gem of its partner's colour into its partner's special.
void Cascade::convertColour(Swap swap) {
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

void Cascade::countColours() {
    for (const int index : hits_) {
        if (const auto colour = colourNumberOf(board_.at(index).letter))
            ++totals_.collected.at(*colour);
    }
}

void Cascade::hitTerrain() {
    const TerrainDamage damage = damageTerrain(board_, hits_, totals_.terrainCleared,
                                               record_ != nullptr ? &record_->back() : nullptr);
    totals_.terrainHits += damage.hits;
    totals_.clearedSpreader |= damage.clearedSpreader;
    addPoints(std::int64_t{rules_.scoring.terrain} * damage.hits);
}

/// Takes their specials and notes their rows. One loop does both, as the end of each mispredicts.
void Cascade::vacateHits() {
    Special* specials = board_.specials_.data();
    int first = hits_[0];
    int last = first;
    for (const int index : hits_) {
        specials[index] = Special::None;
        first = std::min(first, index);
        last = std::max(last, index);
    }
    rowsHit_ = {board_.lattice().cellAt(first).row, board_.lattice().cellAt(last).row};
}

void Cascade::placeRewards() {
    for (const Reward& reward : rewards_) board_.put(reward.index, {reward.letter, reward.special});
}

void Cascade::score() {
    const auto isGem = [&](int index) { return board_.at(index).isGem(); };
    const int gems =
        board_.hasTerrain() ? static_cast<int>(std::ranges::count_if(hits_, isGem)) : hits_.size();
    std::int64_t points = std::int64_t{rules_.scoring.gem} * gems;
    for (const Reward& reward : rewards_) {
        points += rules_.scoring.forMaking[reward.special];
        ++totals_.made[reward.special];
    }
    totals_.gems += gems;
    totals_.gemsPastThree += std::max(gems - 3, 0);
    addPoints(points * totals_.waves * multiplier_);
}

void Cascade::addPoints(std::int64_t points) {
    totals_.points += points;
    if (record_ != nullptr) record_->back().points += points;
}

void Cascade::recordClearing() {
    const Lattice lattice = board_.lattice();
    Wave& wave = record_->emplace_back();
    wave.combo = combo_;
    wave.number = totals_.waves;
    wave.isFinale = isFinale_;
    for (const int index : hits_) wave.cleared.push_back({lattice.cellAt(index), board_.at(index)});
    for (const Reward& reward : rewards_) {
        wave.created.push_back({lattice.cellAt(reward.index), {reward.letter, reward.special}});
    }
}

/// While refills wait, each wave leaves fewer gems, so the cascade must stop. This ends it.
void Cascade::fillWaitingCells() {
    auto spawned = fillWithoutMatches(board_, rules_.coloursInPlay(), random_);
    if (record_ != nullptr) record_->back().spawned = std::move(spawned);
}

bool Cascade::isRefilling() const {
    return rules_.refill && totals_.waves <= rules_.refilledWaves;
}

/// How many colours new gems come in: none, while they wait.
int Cascade::newColours() const {
    return isRefilling() ? rules_.colours : 0;
}

} // namespace gemline
