#pragma once

#include "core/codes/Code.hpp"
#include "core/save/format/SavedGame.hpp"

namespace gemline {

/// The game that a code gives its receiver to play. A long challenge takes a while to replay.
/// @throws CodeError
Session gameInCode(const Code& code);

} // namespace gemline
