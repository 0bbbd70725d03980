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
};

/// The verdicts are given, so that the examples outlive any one set of weights.
std::vector<ReasonExample> reasonExamples();
RowPosition positionOf(const ReasonExample& example);

} // namespace gemline::test
