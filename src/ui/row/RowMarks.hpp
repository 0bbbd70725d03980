#pragma once

#include "ui/row/RowLayout.hpp"

// Marks that point at a gap.
namespace gemline::ui {

/// What a move would do to its row's score, over its gap. Green is good for the mover.
void drawScoreChange(Surface& surface, const RowLayout& layout, const RowTurn& turn, Seat mover);

/// Marks the hinted gap. While that is the move `considered`, it stands in for drawScoreChange.
void drawHint(Surface& surface, const RowLayout& layout, RowMove hint,
              const std::optional<RowTurn>& considered);

/// Points at a gap from above or from below, with a word.
void drawPin(Surface& surface, const Tray& tray, float place, std::string_view word, Colour colour,
             bool below);

} // namespace gemline::ui
