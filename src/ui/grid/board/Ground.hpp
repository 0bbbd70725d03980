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

void drawCells(Surface& surface, const BoardGeometry& geometry, const Floors& floors,
               float opacity);
/// It follows the board's shape, and is at most so wide.
void drawBoardFrame(Surface& surface, const BoardGeometry& geometry, const Floors& floors,
                    const std::string& picture, float width);
void drawFloors(Surface& surface, const BoardGeometry& geometry, const Floors& floors);

} // namespace gemline::ui
