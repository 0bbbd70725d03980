#include "core/grid/Cascade.hpp"

#include "core/grid/Blasts.hpp"
#include "core/grid/Deal.hpp"
#include "core/grid/GridSteps.hpp"

#include <algorithm>
#include <utility>

namespace gemline {

Yield Cascade::afterSwap(Swap swap) {
    board_.exchange(swap);
    move_ = swap;
    return runWaves();
}

Yield Cascade::settle() {
    if (record_ != nullptr) record_->emplace_back();
    board_.grid_.drop(*this, RefillOrder::LeftToRight);
    return runWaves();
}

/// The specification's loop.
Yield Cascade::runWaves() {
    Grid& grid = board_.grid_;
    while (grid.replaceAll(*this)) {
        placeRewards();
        grid.drop(*this, RefillOrder::DeepestThenRightmost);
    }
    if (rules_.refill && !isRefilling()) fillWaitingCells();
    return yield_;
}

IndexList& Cascade::doomed() {
    doomed_.clear();
    return doomed_;
}

void Cascade::beforeClearing() {
    const std::optional<Swap> move = std::exchange(move_, std::nullopt);
    rewards_.clear();
    if (move && movedPrism(board_, *move)) {
        doomed_.clear();
        spreadPrismSwap(board_, *move, doomed_);
    } else if (rules_.specials && !doomed_.empty()) {
        findRewards(board_, doomed_, move, rewards_);
        spreadBlasts(board_, doomed_);
    }
    if (doomed_.empty()) return;
    if (record_ != nullptr) recordClearing();
    score();
    for (const int index : doomed_) specialAt(index) = Special::None;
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
    if (record_ == nullptr) return;
    record_->back().fallen.push_back({board_.lattice().cellAt(from), board_.lattice().cellAt(to)});
}

char Cascade::newGem(int index) {
    specialAt(index) = Special::None;
    if (!isRefilling()) return cleared;
    const char letter = gemLetter(random_.below(rules_.colours));
    if (record_ != nullptr) {
        record_->back().spawned.push_back({board_.lattice().cellAt(index), {letter}});
    }
    return letter;
}

void Cascade::placeRewards() {
    for (const Reward& reward : rewards_) board_.put(reward.index, {reward.letter, reward.special});
}

void Cascade::score() {
    std::int64_t points = std::int64_t{rules_.scoring.gem} * doomed_.size();
    for (const Reward& reward : rewards_) points += rules_.scoring.forMaking(reward.special);
    points *= std::int64_t{++yield_.waves} * multiplier_;
    yield_.points += points;
    yield_.gems += doomed_.size();
    yield_.gemsPastThree += std::max(doomed_.size() - 3, 0);
    if (record_ != nullptr) record_->back().points = points;
}

void Cascade::recordClearing() {
    const Lattice lattice = board_.lattice();
    Wave& wave = record_->emplace_back();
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
