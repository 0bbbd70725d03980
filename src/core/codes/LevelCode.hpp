#pragma once

#include "core/codes/Code.hpp"
#include "core/levels/KeptLevel.hpp"

#include <string>

namespace gemline {

/// All of the level, and the author's game unless that would make it longer than `longestCode`.
/// @throws FileError if the level cannot be played, and std::length_error if it is too long alone.
std::string levelCodeOf(const KeptLevel& kept);

/// A friend's level that can be played, with the sender's name for it as its id. The author's game
/// has been replayed. @throws CodeError
KeptLevel openLevelCode(const Code& code);

} // namespace gemline
