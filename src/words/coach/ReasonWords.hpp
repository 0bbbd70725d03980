#pragma once

#include "core/row/coach/Reason.hpp"
#include "words/coach/MoveSentence.hpp"

#include <string>

namespace gemline {

/// Two or three plain sentences. They give the better move away, so keep them from a player who is
/// still trying to find that. `played` is what they call the move that was played.
std::string explain(const Reason& reason, const RowOwners& owners = {},
                    MoveName played = MoveName::ThisMove);

/// One sentence, told to the mover, of a move that is a mistake.
std::string explainBriefly(const Reason& reason);

} // namespace gemline
