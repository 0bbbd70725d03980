#pragma once

#include "core/grid/versus/VersusSession.hpp"
#include "ui/players/Reaction.hpp"

// What Versus says of the moves so far. It follows from them alone, so undo and loading need no
// care.

namespace gemline::ui {

struct VersusCommentary {
    PerSeat<Reaction> reactions{};
    std::string lastTurn{}; ///< "Pip scored 14", once a turn has passed.
};

VersusCommentary commentaryOn(const VersusSession& game);

/// For a screen reader.
std::string spokenVersusMove(const Duel& game, const VersusTurn& turn, const VersusPosition& after);

} // namespace gemline::ui
