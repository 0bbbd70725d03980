#pragma once

#include "core/grid/board/Tile.hpp"
#include "ui/draw/Surface.hpp"

// What the pieces of Gem Grid look like.
namespace gemline::ui {

Sprite spriteOfGem(char letter);

struct TilePose {
    Point centre;
    float size = 0;
    float alpha = 1;
    float turn = 0;    ///< In radians.
    float seconds = 0; ///< What its special burns or turns by.
};

/// A gem with its special, or terrain, or both.
void drawTile(Surface& surface, Tile tile, const TilePose& pose);

/// The colour of a tile's sparks.
Colour colourOf(Tile tile);

/// A special with no gem in it, since any colour will do.
constexpr Tile sampleOf(Special special) {
    return {colourless, special};
}
/// Terrain, with a gem if it makes no sense without one.
Tile sampleOf(Terrain terrain);

/// A fuse with no more moves than this raises the alarm.
inline constexpr int shortFuse = 3;

inline constexpr float smallestCellWithACount = 22;

/// The number on a fuse or a spring, unless the cell is too small to read one in.
void drawCount(Surface& surface, int count, Point centre, float cellSize, Colour colour);

} // namespace gemline::ui
