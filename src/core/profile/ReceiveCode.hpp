#pragma once

#include "core/profile/Profile.hpp"
#include "core/save/GameFiles.hpp"

namespace gemline {

/// Makes a game that came from a code the player's own. A turn is checked against the game that is
/// kept, and stored. `game` becomes that game as it now stands, with a warning if the code brought
/// nothing. A challenge that was begun before is resumed. A level is kept, and `game` has it under
/// the id that it is kept by. The profile must be loaded.
/// @throws CodeError, and then stores nothing.
void receiveCode(OpenedGame& game, Profile& profile);

} // namespace gemline
