#pragma once

#include "cli/Console.hpp"
#include "core/profile/Profile.hpp"

// What the terminal says of a challenge. The game must be one.
namespace gemline::cli {

void introduceChallenge(const Console& console, const GridSession& game, const Profile& profile);

/// The result to beat or, once the game is over, both results.
void printChallenge(const Console& console, const GridSession& game);

} // namespace gemline::cli
