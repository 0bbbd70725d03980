#pragma once

#include "core/standing/CostOfHelp.hpp"

// To be shown a game's moves, or better ones, is help with every other game on the same gems.
namespace gemline {

/// What to record when that is done.
Records recordOfSeeing(const GridSession& game);

// What a challenge would put out of reach in the player's own games, if it is not lost already.
std::optional<Prize> costOfWatching(const GridSession& challenge, const Records& records,
                                    const Standing& standing);
/// Whether its gems are those of a Daily whose gold can still be won.
bool playingCostsDailyGold(const GridSession& challenge, const Records& records,
                           const Standing& standing);

} // namespace gemline
