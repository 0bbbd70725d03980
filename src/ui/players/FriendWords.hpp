#pragma once

#include "core/codes/FriendGame.hpp"
#include "ui/shell/Shell.hpp"

#include <string>

// What both duels, and the menus, say of a game by code.
namespace gemline::ui {

std::string friendsName(const Duel& game);

/// "Your move".
std::string labelOf(FriendStatus status);

struct WaitingWords {
    std::string title;
    std::string text;
};

/// While it is the friend's turn: what the player is to do, or to wait for.
WaitingWords waitingWordsOf(Shell& shell, const Duel& game);

} // namespace gemline::ui
