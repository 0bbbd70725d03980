#pragma once

#include "core/grid/versus/VersusPosition.hpp"

namespace gemline {

/// What a move does with the gems that are on the board, whatever new ones fall in.
struct SureGain {
    int gems = 0;
    bool isFree = false;
    bool setsOffSpecial = false;

    bool operator==(const SureGain&) const = default;
};

/// Of the move's first wave, since a new gem can change any later one. The move must be legal.
SureGain sureGainOf(const VersusPosition& position, Swap swap);

/// The first of the legal moves that surely clear the most. The game must not be over.
Swap greediestMove(const VersusPosition& position);

} // namespace gemline
