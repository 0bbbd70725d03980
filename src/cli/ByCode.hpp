#pragma once

#include "cli/Console.hpp"
#include "core/profile/Profile.hpp"
#include "core/save/GameFiles.hpp"

// What the terminal says of a game by code.
namespace gemline::cli {

/// The line that scripts look for.
void printCode(const Console& console, std::string_view code);

/// Prints the turn's code, and notes that it has been shared.
void shareTurn(const Console& console, Profile& profile, const AnyDuel& game);

void printWhoseTurn(const Console& console, const Duel& game);

/// If a code has just begun this game here.
void printInvitation(const Console& console, const OpenedGame& game);

/// If the game is on a level that has come with its author's game.
void printAuthorsScore(const Console& console, const OpenedGame& game);

} // namespace gemline::cli
