#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/AdviceWords.hpp"
#include "core/row/coach/Review.hpp"
#include "core/row/coach/Wording.hpp"

#include <cstddef>
#include <string>

// What Gem Row says to the player, with the coach's advice and percentages.
namespace gemline::ui {

/// A rule set in a sentence or two.
std::string summaryOf(RuleSet rules);
/// What to do with the gem in hand.
std::string promptFor(const RowPosition& position);
/// "Splits your blue block: −255", of a move of the game from this position.
std::string accountOf(const RowSession& game, const RowPosition& position, RowMove move);
/// "Series 2 – 1".
std::string tallyOf(const RowSession& game);
/// "You win!", "Pip wins" or "A tie".
std::string headlineOf(const RowSession& game);
/// What to call a loser's worst move: "turning point" or "biggest slip".
std::string nameOfTurn(const Review& review, std::size_t move);

} // namespace gemline::ui
