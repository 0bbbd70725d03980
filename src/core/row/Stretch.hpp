#pragma once

#include "core/row/Blocks.hpp"

namespace gemline {

/// Part of a block.
struct Stretch {
    int points = 0;
    int multiplier = 0;

    [[nodiscard]] int total() const { return points * multiplier; }
    Stretch operator+(Stretch other) const {
        return {points + other.points, multiplier + other.multiplier};
    }
    Stretch operator-(Stretch other) const {
        return {points - other.points, multiplier - other.multiplier};
    }
    /// Itself or nothing. Colours are random, so a branch here would be mispredicted.
    [[nodiscard]] Stretch onlyIf(bool wanted) const {
        const int mask = -static_cast<int>(wanted);
        return {points & mask, multiplier & mask};
    }
};

inline Stretch stretchOf(const Gem& gem) {
    return {gem.getPoints(), weightOf(gem)};
}

/// What joining two stretches into one block adds to their separate totals.
inline int joinGain(Stretch left, Stretch right) {
    return left.points * right.multiplier + right.points * left.multiplier;
}

} // namespace gemline
