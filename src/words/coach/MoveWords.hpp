#pragma once

#include "words/coach/Wording.hpp"

// Captions for a move.

namespace gemline {

/// A move in a line, told to its mover: "Splits their blue block: they lose 255". The move must be
/// legal.
std::string explainMove(const RowPosition& position, RowMove move);

/// The same as a sentence, with its full stop.
std::string explainMoveInFull(const RowPosition& position, RowMove move);

/// "Splits Pip's blue block: −255", of a move that has been made.
std::string accountOf(const MoveEffect& effect, const RowOwners& owners);

} // namespace gemline
