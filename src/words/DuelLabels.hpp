#pragma once

#include "core/save/DuelRecord.hpp"
#include "core/standing/Glicko.hpp"

#include <string>

// What a player calls the kinds of duels, matches and results, and their ratings.

namespace gemline {

/// "Gem Row" or "Versus".
std::string labelOfDuel(GameKind game);
/// "Arcade" or "Versus".
std::string labelOf(DuelKind kind);
/// "First to 3".
std::string labelOf(MatchFormat format);
/// "Won".
std::string labelOf(Result result);

/// "1,042".
std::string figureOf(GlickoRating rating);
/// "Rating 1,042".
std::string labelOf(GlickoRating rating);

} // namespace gemline
