#pragma once

#include "core/grid/board/Tile.hpp"
#include "ui/draw/Surface.hpp"

// The small pictures that many screens share.
namespace gemline::ui {

void drawCard(Surface& surface, Rect rect);

/// `fraction` runs from 0 to 1.
void drawBar(Surface& surface, Rect rect, float fraction, Colour colour);

/// A short bold text on a rounded patch of colour.
void drawBadge(Surface& surface, std::string_view text, Point centre, Colour colour);

/// An arrowhead that points along the unit vector `direction`.
void drawChevron(Surface& surface, Point centre, Point direction, float size, Colour colour);

void drawDot(Surface& surface, Point centre, float diameter, Colour colour);
void drawGlow(Surface& surface, Point centre, float diameter, Colour colour);

Sprite spriteOfGem(char letter);

/// A gem of Gem Grid, with its special.
void drawTile(Surface& surface, Tile tile, Point centre, float size, float alpha = 1);

/// The colour of a tile's sparks.
Colour colourOf(Tile tile);

} // namespace gemline::ui
