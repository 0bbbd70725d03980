#pragma once

#include "core/grid/rules/GridPosition.hpp"
#include "core/util/Steps.hpp"

#include <cstdint>
#include <optional>

namespace gemline {

bool joinsSpecials(const Board& board, Swap swap);

/// Players read a hint as "move this gem there", so it starts from a gem that does the matching.
/// A combination goes off where the gem arrives, so that is never turned round.
Swap fromTheMatchingGem(Board board, Swap swap);

/// The move that scores best a few moves ahead, over sampled refills. In a level it plays for the
/// goals. Where nothing refills, it is the first move of a solution. Empty if the game is over, or
/// a puzzle can no longer be solved.
std::optional<Swap> hintFor(const GridPosition& position);

/// The score that following hints reaches, a move at a time. The game must have a move limit.
Steps<std::int64_t> parInSteps(GridGame game);

} // namespace gemline
