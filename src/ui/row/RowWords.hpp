#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/Review.hpp"
#include "ui/players/DuelWords.hpp"
#include "words/coach/AdviceWords.hpp"
#include "words/coach/Wording.hpp"

#include <cstddef>
#include <string>

// What Gem Row says to the player, with the coach's advice and percentages.
namespace gemline::ui {

/// A rule set in a sentence or two.
std::string summaryOf(RuleSet rules);
/// What the gem in hand is for.
std::string promptFor(const RowPosition& position);
/// What to call a loser's worst move: "turning point" or "biggest slip".
std::string nameOfTurn(const Review& review, std::size_t move);

} // namespace gemline::ui
