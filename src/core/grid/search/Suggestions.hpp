#pragma once

#include "core/grid/rules/GridRules.hpp"

#include <cstdint>
#include <optional>
#include <vector>

// The move limit and the star scores that the bots' games suggest for a level.
namespace gemline {

/// The least limit within which so many percent of `games` were won, given the moves that each
/// win took. Empty if too few were won at all.
std::optional<int> limitThatWins(int percent, std::vector<int> movesOfWins, std::size_t games);

/// Two in three of either bot's wins earn two stars or more, and one in three of the hint's three.
StarScores starsFrom(std::vector<std::int64_t> casualWins, std::vector<std::int64_t> hintWins);

} // namespace gemline
