#include "core/grid/Cascade.hpp"

#include "core/grid/Blasts.hpp"
#include "core/grid/Deal.hpp"
#include "core/grid/Gravity.hpp"
#include "core/grid/Patterns.hpp"

#include <algorithm>

namespace gemline {

Yield Cascade::afterSwap(Swap swap) {
    board_.exchange(swap);
    if (board_.at(swap.from).special != Special::Prism &&
        board_.at(swap.to()).special != Special::Prism) {
        return runMatches(swap);
    }
    spreadPrismSwap(board_, swap, doomed_);
    runWave({});
    return runMatches(std::nullopt);
}

Yield Cascade::settle() {
    const Lattice lattice = board_.lattice();
    if (record_ != nullptr) record_->emplace_back();
    for (int col = 0; col < lattice.width(); ++col) {
        int row = lattice.height() - 1;
        while (row >= 0 && !board_.at(Cell{row, col}).isEmpty()) --row;
        if (row >= 0) collapse(lattice.indexOf({row, col}));
    }
    return runMatches(std::nullopt);
}

Yield Cascade::runMatches(std::optional<Swap> move) {
    for (;; move.reset()) {
        doomed_.clear();
        patterns::forEachMatched(board_.grid(), [this](int index) { doomed_.add(index); });
        if (doomed_.empty()) break;
        const RewardList rewards =
            rules_.specials ? rewardsFor(board_, doomed_, move) : RewardList();
        if (rules_.specials) spreadBlasts(board_, doomed_);
        runWave(rewards);
    }
    if (rules_.refill && !isRefilling()) fillWaitingCells();
    return yield_;
}

void Cascade::runWave(const RewardList& rewards) {
    if (record_ != nullptr) recordClearing(rewards);
    score(rewards);
    for (const int index : doomed_) board_.put(index, {});
    for (const Reward& reward : rewards) board_.put(reward.index, {reward.letter, reward.special});

    // From the bottom up, so that one pass closes all the holes in a column.
    if (rules_.specials) std::ranges::sort(doomed_);
    for (int i = doomed_.size() - 1; i >= 0; --i) {
        if (board_.at(doomed_[i]).isEmpty()) collapse(doomed_[i]);
    }
}

void Cascade::score(const RewardList& rewards) {
    std::int64_t points = std::int64_t{rules_.scoring.gem} * doomed_.size();
    for (const Reward& reward : rewards) points += rules_.scoring.forMaking(reward.special);
    points *= std::int64_t{++yield_.waves} * multiplier_;

    yield_.points += points;
    yield_.gems += doomed_.size();
    yield_.gemsPastThree += std::max(doomed_.size() - 3, 0);
    if (record_ != nullptr) record_->back().points = points;
}

void Cascade::recordClearing(const RewardList& rewards) {
    const Lattice lattice = board_.lattice();
    Wave& wave = record_->emplace_back();
    for (const int index : doomed_)
        wave.cleared.push_back({lattice.cellAt(index), board_.at(index)});
    for (const Reward& reward : rewards) {
        wave.created.push_back({lattice.cellAt(reward.index), {reward.letter, reward.special}});
    }
}

void Cascade::collapse(int hole) {
    const Lattice lattice = board_.lattice();
    Wave* wave = record_ != nullptr ? &record_->back() : nullptr;
    const auto isEmpty = [this](int index) { return board_.at(index).isEmpty(); };
    const auto move = [&](int from, int to) {
        board_.put(to, board_.at(from));
        if (wave != nullptr) wave->fallen.push_back({lattice.cellAt(from), lattice.cellAt(to)});
    };

    const bool refilling = isRefilling();
    hole = collapseColumn(lattice, hole, isEmpty, move);
    for (; hole >= lattice.first(); hole -= lattice.stride()) {
        const Tile tile{refilling ? gemLetter(random_.below(rules_.colours)) : cleared};
        board_.put(hole, tile);
        if (wave != nullptr && refilling) wave->spawned.push_back({lattice.cellAt(hole), tile});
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

} // namespace gemline
