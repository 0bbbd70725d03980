#pragma once

#include "core/codes/FriendGame.hpp"
#include "ui/shell/Shell.hpp"
#include "ui/widgets/Buttons.hpp"

#include <string>

// How the menus show the games by code.
namespace gemline::ui {

/// "Gem Row" or "Versus".
std::string labelOfDuel(const AnyDuel& game);

Box friendsPortrait(const Settings& settings, const Duel& game, float size);

/// It opens the game. With the rules, the score and the date.
Box friendCard(Shell& shell, std::string id, const FriendGame& game);

/// The most pressing of the open games, and the way to all of them; nothing if there are none.
Box friendStrip(Shell& shell, int mostGames);

/// It opens whatever code is on the clipboard.
Action pasteCodeAction(Shell& shell);

} // namespace gemline::ui
