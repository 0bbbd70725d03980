#pragma once

#include "core/grid/generator/Pattern.hpp"
#include "core/util/Range.hpp"

namespace gemline::generator {

struct PatternTurn {
    const Pattern* pattern;
    int lap; ///< How many turns it has had before.
};

/// The patterns whose least targets are in a range take turns, which are numbered from 0. Each lap
/// has every one of them once, in an order of its own, and none has two turns running.
PatternTurn patternTurnAt(int turn, Range<int> leastTargets);

} // namespace gemline::generator
