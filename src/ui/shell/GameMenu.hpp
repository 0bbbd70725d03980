#pragma once

#include "ui/controls/Input.hpp"
#include "ui/shell/Shell.hpp"
#include "ui/widgets/Buttons.hpp"

#include <array>

namespace gemline::ui {

/// Something that the pause menu offers, and that a key reaches from the board too.
struct GameMenuItem {
    KeyPress shortcut;
    Destination (*destination)(const Session&);
};

struct GameMenu {
    GameMenuItem newGame;
    GameMenuItem save;
    GameMenuItem open;
    GameMenuItem help;

    [[nodiscard]] std::array<GameMenuItem, 4> all() const { return {newGame, save, open, help}; }
};

const GameMenu& gameMenu();

/// Where the next level is chosen. A map opens at this level or, once it is won, at the one after.
Destination levelsAround(const GridSession& game);
bool isOnAMap(const Session& game);
/// The way back to the Workshop, if the game is a try of one of the player's own levels.
std::optional<Action> editingOf(Shell& shell, const GridSession& game);

/// A puzzle is not dealt, and has none.
bool hasSeed(const Session& game);
void copySeed(Shell& shell, const Session& game);

} // namespace gemline::ui
