#pragma once

#include "core/row/coach/Reason.hpp"

#include <string_view>
#include <vector>

namespace gemline::test {

struct ReasonExample {
    ReasonKind kind;
    std::string_view position;
    RowMove played;
    RowMove better;
    std::string_view words;
    double playedChance = 0.45;
    double bestChance = 0.5;
    RuleSet rules = RuleSet::Classic;
};

/// The verdicts are given, so that only the size of a cost in points depends on the weights.
std::vector<ReasonExample> reasonExamples();
RowPosition positionOf(const ReasonExample& example);
MoveVerdict verdictOf(const ReasonExample& example);

} // namespace gemline::test
