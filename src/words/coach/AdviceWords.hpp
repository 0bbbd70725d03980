#pragma once

#include "core/row/coach/Verdict.hpp"

#include <string>

// What the coach says of a hint, and of a tactic.
namespace gemline {

/// What Expert's move does and, if it forgoes points, what for.
std::string adviceOn(const RowPosition& position, RowMove best);

/// Why the tutor asks about a move, of which this is the verdict.
std::string tutorsDoubt(const RowPosition& position, const MoveVerdict& verdict);

/// Why the move that takes the most points, of which this is the verdict, is a mistake.
std::string faultOfGreed(const RowPosition& position, const MoveVerdict& greed);

} // namespace gemline
