#pragma once

#include "core/row/coach/Review.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace gemline {

/// The move that best explains how a game was lost.
struct KeyMoment {
    enum class Kind : std::uint8_t {
        TurningPoint, ///< A costly move that lost the upper hand for good.
        BiggestSlip,  ///< The loser's costliest move.
        WorstGem,     ///< The deal, to either player, that hurt the loser most.
    };

    Kind kind = Kind::WorstGem;
    std::size_t move = 0;
    Seat loser = Seat::One;  ///< In a tie, the seat that came nearer to winning.
    double chanceBefore = 0; ///< The loser's.
    double chanceAfter = 0;
};

/// Of a finished game. Empty if no move or gem hurt the loser clearly. No gem is blamed for the
/// resignation of a player who had the better chance.
std::optional<KeyMoment> keyMomentOf(const Review& review, std::optional<Seat> resigned);

/// Whether a costly move took its mover's chance below a half, where it stayed.
bool isTurningPoint(const Review& review, std::size_t move);

} // namespace gemline
