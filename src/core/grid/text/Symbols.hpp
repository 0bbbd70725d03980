#pragma once

#include "core/grid/board/Tile.hpp"

#include <string>

// The characters that stand for specials and terrain in a board's text.
namespace gemline {

/// What follows a gem's letter to show its special, or a space.
char markOf(Special special);
/// Undoes markOf; Special::None for any other character.
Special specialMarked(char mark);

/// "+ flame, * star", and so on.
std::string legendOfSpecials();
/// "~ ice".
std::string legendOf(Terrain terrain);

} // namespace gemline
