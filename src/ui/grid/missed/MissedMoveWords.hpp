#pragma once

#include "core/grid/search/MissedMoves.hpp"

#include <string>

namespace gemline::ui {

/// Why the best move is better than the one that was played.
std::string explanationOf(const MissedMove& missed);

std::string verdictOn(Retry retry);

} // namespace gemline::ui
