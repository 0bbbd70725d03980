#pragma once

#include "core/row/RowSession.hpp"

#include <string>

// What Gem Row says to the player.
namespace gemline::ui {

/// A rule set in a sentence or two.
std::string summaryOf(RuleSet rules);
/// What to do with the gem in hand.
std::string promptFor(const RowSession& game);
/// "Series 2 – 1".
std::string tallyOf(const RowSession& game);

} // namespace gemline::ui
