#pragma once

#include "core/game/Opponent.hpp"
#include "core/grid/versus/VersusPosition.hpp"

#include <string_view>

// At each world's end a rival waits, on a board with that world's terrain.
namespace gemline {

/// They grow stronger along the Journey. @throws std::out_of_range for a world that has none.
Opponent rivalOfArena(std::string_view world);

/// Empty unless assets/arenas has a board for this world.
std::optional<Board> layoutOfArena(std::string_view world);

} // namespace gemline
