#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/Review.hpp"

#include <string>

// What Gem Row says to the player.
namespace gemline::ui {

/// A rule set in a sentence or two.
std::string summaryOf(RuleSet rules);
/// What to do with the gem in hand.
std::string promptFor(const RowPosition& position);
/// What the best move does and, if it forgoes points, what for.
std::string adviceOn(const RowPosition& position, RowMove best);
/// Why the move that takes the most points, of which this is the verdict, is a mistake.
std::string faultOfGreed(const RowPosition& position, const MoveVerdict& greed);
/// "Splits your blue block: −255", of a move of the game from this position.
std::string accountOf(const RowSession& game, const RowPosition& position, RowMove move);
/// "Series 2 – 1".
std::string tallyOf(const RowSession& game);
/// "You win!", "Pip wins" or "A tie".
std::string headlineOf(const RowSession& game);
/// What to call the move that turningPoint() chose: "turning point" or "biggest slip".
std::string nameOfTurn(const Review& review, std::size_t move);
/// "62%".
std::string asPercent(double chance);

} // namespace gemline::ui
