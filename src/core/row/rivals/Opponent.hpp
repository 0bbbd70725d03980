#pragma once

#include "core/game/Opponent.hpp"
#include "core/row/RowPosition.hpp"

namespace gemline {

/// A function of the position alone: it is repeatable, and cannot know the gems to come.
/// The game must not be over.
RowMove chooseMove(Opponent opponent, const RowPosition& position);

} // namespace gemline
