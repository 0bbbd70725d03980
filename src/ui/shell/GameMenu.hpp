#pragma once

#include "ui/controls/Input.hpp"
#include "ui/shell/Shell.hpp"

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

/// If so, a new game is chosen on the map.
bool isALevel(const Session& game);
/// At this level or, once it is won, at the one after it.
to::Map mapAround(const GridSession& game);

/// A puzzle is not dealt, and has none.
bool hasSeed(const Session& game);
void copySeed(Shell& shell, const Session& game);

} // namespace gemline::ui
