#pragma once

#include "ui/controls/Input.hpp"
#include "ui/shell/Shell.hpp"

#include <span>

namespace gemline::ui {

/// Something that the pause menu offers, and that a key reaches from the board too.
struct GameMenuItem {
    std::string_view text;
    KeyPress shortcut;
    Destination (*destination)(const Session&);
};

std::span<const GameMenuItem> gameMenuItems();

/// If so, a new game is chosen on the map.
bool isALevel(const Session& game);
Seed seedOf(const Session& game);
void copySeed(Shell& shell, const Session& game);

} // namespace gemline::ui
