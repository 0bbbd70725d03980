#pragma once

#include "words/coach/Wording.hpp"

namespace gemline {

/// What a sentence calls the move that it is about.
enum class MoveName : std::uint8_t {
    ThisMove,
    ObviousMove,
    BetterMove,
    TemptingMove,
    GameMove,
    NextBestMove
};

/// "This move". It only ever stands first, as a sentence's subject.
std::string subjectFor(MoveName name);

/// "The better move splits their blue block."
std::string moveSentence(MoveName name, const MoveEffect& effect, const RowOwners& owners);

} // namespace gemline
