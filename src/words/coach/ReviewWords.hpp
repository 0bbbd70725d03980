#pragma once

#include "core/row/coach/KeyMoment.hpp"
#include "words/coach/Wording.hpp"

// What the coach says of a whole game, and of a second try at a move.

namespace gemline {

/// How a finished game was lost: a resignation, if there was one, and the key moment.
std::string gameSummaryText(const Review& review, std::optional<Seat> resigned,
                            const PerSeat<Owner>& players);

/// How a second try compares: with the mistake if it corrects that, and otherwise with the best.
std::string retryText(const MoveVerdict& retry, const MoveVerdict& mistake);

} // namespace gemline
