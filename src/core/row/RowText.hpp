#pragma once

#include "core/row/GemKinds.hpp"
#include "core/row/RowPosition.hpp"

#include <string>
#include <string_view>

namespace gemline {

// The parsers undo toString(), in any letter case and spacing. They throw std::invalid_argument
// with a sentence for the user.

Gem parseGem(std::string_view text);
GemList parseRow(std::string_view text);

/// An unfinished position, "MINE | THEIRS | GEM", with seat one to move. The rows of Runs tell
/// neither the scores nor the turns, so there " | LEAD | TURNS LEFT" may follow. Without them the
/// scores are level, and each gem on the table took one turn.
RowPosition parsePosition(std::string_view text, RuleSet rules);

/// "MINE | THEIRS | GEM" as the mover sees it.
std::string toString(const RowPosition& position);

/// "own 3" or "other 0".
std::string toString(RowMove move, Seat mover);

} // namespace gemline
