#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/Review.hpp"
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
/// "Pip leads by 20", of the scores as they are shown.
std::string leadOf(const PerSeat<std::int64_t>& scores, const PerSeat<Owner>& owners);

/// "Series 2 – 1".
std::string tallyOf(const RowSession& game);
/// "You win!", "Pip wins" or "A tie".
std::string headlineOf(const RowSession& game);
/// What to call a loser's worst move: "turning point" or "biggest slip".
std::string nameOfTurn(const Review& review, std::size_t move);

} // namespace gemline::ui
