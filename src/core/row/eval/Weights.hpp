#pragma once

#include "core/row/RowRules.hpp"
#include "core/row/eval/Network.hpp"

namespace gemline {

/// The network that gemline-train made for this rule set.
const Network& networkFor(RuleSet rules);

} // namespace gemline
