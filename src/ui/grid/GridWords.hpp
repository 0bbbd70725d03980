#pragma once

#include "core/save/Records.hpp"
#include "ui/grid/BoardPainter.hpp"

#include <string>

// What Gem Grid says to the player.
namespace gemline::ui {

/// A mode in a sentence or two.
std::string_view summaryOf(Mode mode);

/// What to do now, for the space beside the board.
std::string adviceFor(const GridSession& game, bool usesKeyboard);

struct Outcome {
    Banner banner;
    bool isTriumph = false;
};

/// How a finished game went, set against the records that already hold it.
Outcome outcomeOf(const GridSession& game, Ending ending, const Records& records);

} // namespace gemline::ui
