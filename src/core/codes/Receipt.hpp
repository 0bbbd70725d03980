#pragma once

#include "core/duel/AnyDuel.hpp"

#include <cstdint>

namespace gemline {

/// What a turn's code is to the player who opens it, and their game afterwards.
struct Receipt {
    enum class Kind : std::uint8_t {
        NewGame,
        NextTurn, ///< Or the friend's resignation.
        // These leave the game as it was.
        Again,
        Old,
        Own,
        Crossed, ///< The friend moved or resigned, not knowing that the game had ended here.
    };

    Kind kind = Kind::NewGame;
    AnyDuel game;
};

/// For a game that openTurn() gave, and the one with its id that is kept here.
/// @throws CodeError if it differs in anything but what the friend may have done since.
Receipt receiptFor(AnyDuel incoming, AnyDuel kept);

} // namespace gemline
