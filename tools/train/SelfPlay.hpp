#pragma once

#include "Learner.hpp"
#include "core/row/RowRules.hpp"

#include <vector>

namespace gemline::train {

/// Has the network play one game against itself, and draws a lesson from each position.
std::vector<Lesson> lessonsOfAGame(const Network& network, const RowRules& rules, Random& random);

} // namespace gemline::train
