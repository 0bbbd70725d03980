#pragma once

#include "core/game/Opponent.hpp"
#include "core/grid/versus/VersusPosition.hpp"

namespace gemline {

/// A function of the position alone: it is repeatable, and cannot know the gems to come.
/// The game must not be over.
Swap chooseMove(Opponent opponent, const VersusPosition& position);

} // namespace gemline
