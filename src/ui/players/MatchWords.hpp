#pragma once

#include "core/game/Duel.hpp"

#include <string>

namespace gemline::ui {

/// How it is decided; empty where the label says it all.
std::string summaryOf(MatchFormat format);

/// "First to 3: 2 – 1". The game must be part of a match.
std::string tallyOfMatch(const Duel& game);
/// "You win the match!" The match must be over.
std::string headlineOfMatch(const Duel& game);

} // namespace gemline::ui
