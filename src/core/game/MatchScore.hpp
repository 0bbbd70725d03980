#pragma once

#include "core/game/Duel.hpp"

#include <optional>

namespace gemline {

/// How a match stands, with the present game once that is over.
struct MatchScore {
    PerSeat<int> points{}; ///< Games won or, in a paired deal, the scores added up.
    bool isOver = false;
    std::optional<Seat> winner{}; ///< Empty until then, and for a tie.
};

/// A paired deal goes to the higher total. Whoever resigns either game loses it, or the winner of
/// the first could stop the second while ahead.
MatchScore matchScoreOf(const Duel& game);

} // namespace gemline
