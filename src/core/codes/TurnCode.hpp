#pragma once

#include "core/codes/Code.hpp"
#include "core/duel/AnyDuel.hpp"

#include <string>

// A turn's code holds the whole game so far, so that it needs nothing else to be understood.
namespace gemline {

/// Of a game by code, in which the player here is not to move.
std::string turnCodeOf(const AnyDuel& game);

/// The game as its receiver has it, with the sender's seat as the remote one. @throws CodeError
AnyDuel openTurn(const Code& code);

} // namespace gemline
