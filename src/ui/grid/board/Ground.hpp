#pragma once

#include "core/grid/board/Board.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/grid/board/BoardGeometry.hpp"

#include <vector>

// A board's cells, and the ice on them.
namespace gemline::ui {

/// In reading order. A gap counts as one.
using Floors = std::vector<Terrain>;

Floors floorsOf(const Board& board);

/// With the edges of any gaps.
void drawCells(Surface& surface, const BoardGeometry& geometry, const Floors& floors, float opacity);
void drawFloors(Surface& surface, const BoardGeometry& geometry, const Floors& floors);

} // namespace gemline::ui
