#pragma once

#include "core/grid/session/GridSession.hpp"

#include <string>

// What Gem Grid says to the player during a game.
namespace gemline::ui {

/// For the space beside the board; often empty.
std::string adviceFor(const GridSession& game, bool usesKeyboard);

/// Why a piece cannot be swapped; empty if it can.
std::string refusalOf(Tile tile);

} // namespace gemline::ui
