#pragma once

#include "ui/row/RowLayout.hpp"

// The parts of Gem Row's screen that are not the rows.
namespace gemline::ui {

/// A rule set in a sentence or two.
std::string summaryOf(RuleSet rules);

/// The rule set, the seed, and the tally of the series.
void drawRowHeading(Surface& surface, const RowLayout& layout, const RowSession& game);

/// Whose turn it is, and what they hold.
void drawTurn(Surface& surface, const RowLayout& layout, const RowSession& game);
void drawResult(Surface& surface, const RowLayout& layout, const RowSession& game);

/// What a move would do to its row's score, over its gap. Green is good for the mover.
void drawScoreChange(Surface& surface, const RowLayout& layout, const RowTurn& turn, Seat mover);

/// Marks the hinted gap. While that is the move `considered`, it stands in for drawScoreChange.
void drawHint(Surface& surface, const RowLayout& layout, RowMove hint,
              const std::optional<RowTurn>& considered);

/// Points at a gap from above or from below, with a word.
void drawPin(Surface& surface, const Tray& tray, float place, std::string_view word, Colour colour,
             bool below);

} // namespace gemline::ui
