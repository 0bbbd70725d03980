#pragma once

#include <gemline/Gem.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>

namespace gemline {

/// Whether two neighbours belong to one block.
constexpr bool linked(const Gem& left, const Gem& right) {
    return left.getType() == right.getType() || left.getPower() == GemPower::Wild ||
           right.getPower() == GemPower::Wild;
}

/// What a gem adds to its block's multiplier.
constexpr int weightOf(const Gem& gem) {
    return gem.getPower() == GemPower::Booster ? 3 : 1;
}

/// A longest stretch of linked gems.
struct Block {
    int first = 0;
    int count = 0;
    int multiplier = 0;
    std::int64_t points = 0;

    /// In floating point because a GemList may be long enough to overflow any integer.
    [[nodiscard]] constexpr double total() const {
        return static_cast<double>(points) * multiplier;
    }
};

template <class Row, class Visit>
void forEachBlock(const Row& row, Visit visit) {
    Block block;
    const Gem* previous = nullptr;
    for (const Gem& gem : row) {
        if (previous != nullptr && !linked(*previous, gem)) {
            visit(block);
            block = {.first = block.first + block.count};
        }
        ++block.count;
        block.multiplier += weightOf(gem);
        block.points += gem.getPoints();
        previous = &gem;
    }
    if (block.count > 0) visit(block);
}

template <class Row>
int blockScore(const Row& row) {
    using Limits = std::numeric_limits<int>;
    double score = 0;
    forEachBlock(row, [&](const Block& block) { score += block.total(); });
    return static_cast<int>(std::clamp<double>(score, Limits::min(), Limits::max()));
}

/// The block that holds the gem with this index.
template <class Row>
Block blockAround(const Row& row, int index) {
    Block found;
    forEachBlock(row, [&](const Block& block) {
        if (block.first <= index) found = block;
    });
    return found;
}

} // namespace gemline
