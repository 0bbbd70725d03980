#pragma once

#include "core/row/coach/Tactic.hpp"

#include <string>

// What the coach says of a hint, as a tutor, and of a tactic.
namespace gemline {

/// Why Expert's move is better than the obvious one or, if it is that, than the next best.
/// Empty if it wins at once.
std::string reasonForHint(const RowPosition& position, RowMove best);

/// What Expert's move does, and why.
std::string adviceOn(const RowPosition& position, RowMove best);

/// Why the tutor asks about a costly move, of which this is the verdict.
std::string tutorsDoubt(const RowPosition& position, const MoveVerdict& verdict);

/// Why a right answer is better than the tactic's decoy.
std::string faultOfDecoy(const Tactic& tactic, RowMove answer);

} // namespace gemline
