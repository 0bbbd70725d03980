#pragma once

#include "core/grid/versus/VersusReview.hpp"

#include <string>

// What the coach says of a move of Versus. It speaks of no player, so it serves either seat.

namespace gemline {

/// "Clears 4 gems and earns a free move."
std::string whatItSurelyDoes(const SureGain& gain);

/// That, and what the turn and the reply are then worth.
std::string whyGood(const RatedSwap& move);

/// Where the better of two moves of one position gains.
std::string whyBetter(const RatedSwap& better, const RatedSwap& worse);

} // namespace gemline
